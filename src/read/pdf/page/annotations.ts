import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { checkBox } from '../../signs/signs.js';
import { traceOf } from '../../traces.js';
import type { Point } from './matrix.js';
import type { Shape } from './shapes.js';

/** What lies on top of a page: a form field's value, typed text, or the trace of a stamp or a pen stroke. */
export interface Overlay {
  corners: Point[];
  text?: string;
  trace?: string;
}

export interface Annotations {
  overlays: Overlay[];
  /** A reviewer's strike-outs, as the lines that they show. */
  strokes: Shape[];
}

/** The fields of pdfjs that are read here. */
interface Annotation {
  subtype: string;
  rect: number[];
  hidden?: boolean;
  annotationFlags: number;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
  quadPoints?: Float32Array | null;
}

const HIDDEN_FLAG = 2;
/** These change nothing that the page says. */
const SILENT = new Set(['Link', 'Popup', 'Text', 'Highlight', 'Underline', 'Squiggly', 'StrikeOut']);

export const NO_ANNOTATIONS: Annotations = { overlays: [], strokes: [] };

/** Slow on a page with links, for which pdfjs reads the page again. */
export async function annotationsOf(page: PDFPageProxy): Promise<Annotations> {
  const all: Annotation[] = await page.getAnnotations();
  const shown = all.filter(({ hidden, annotationFlags }) => !hidden && !(annotationFlags & HIDDEN_FLAG));
  return {
    overlays: shown.filter(({ subtype }) => !SILENT.has(subtype)).flatMap(overlayOf),
    strokes: shown.filter(({ subtype }) => subtype === 'StrikeOut').flatMap(strokesOf),
  };
}

function overlayOf(annotation: Annotation): Overlay[] {
  const { subtype, rect, contentsObj } = annotation;
  const corners: Point[] = [
    [rect[0], rect[1]],
    [rect[2], rect[3]],
  ];
  if (subtype !== 'Widget' && subtype !== 'FreeText')
    return [{ corners, trace: traceOf(subtype, `${rect} ${contentsObj?.str}`) }];
  const text = (subtype === 'Widget' ? fieldText(annotation) : contentsObj?.str)?.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return text ? [{ corners, text }] : [];
}

function fieldText({ fieldType, fieldValue, options = [], ...field }: Annotation): string | undefined {
  if (field.checkBox || field.radioButton) {
    return checkBox(Boolean(fieldValue) && fieldValue !== 'Off' && fieldValue === (field.exportValue ?? field.buttonValue));
  }
  if (field.password || (fieldType !== 'Tx' && fieldType !== 'Ch')) return undefined;
  const labelOf = (value: string): string => options.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(labelOf).join(', ');
}

/** Each line of text is given by four corners: top left, top right, bottom left, bottom right. */
function strokesOf({ quadPoints, rect: [left, bottom, right, top] }: Annotation): Shape[] {
  const corners = quadPoints ?? [left, top, right, top, left, bottom, right, bottom];
  return Array.from({ length: corners.length / 8 }, (_, line): Shape => {
    const [x, y, end, , , low] = corners.slice(8 * line);
    const height = low + 0.45 * (y - low);
    const points: Point[] = [
      [x, height],
      [end, height],
    ];
    return { points, isCurved: false, stroke: '#000000', lineWidth: 1 };
  });
}
