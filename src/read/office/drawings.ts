import { UNREAD } from '../../model/blocks.js';
import type { Picture } from '../markup/block-writer.js';
import { readOfficeMath } from '../math/office-math.js';
import { signOfIcon } from '../signs/icons.js';
import { traceOf } from '../traces.js';
import { contentOf, type Relationships } from './open-xml.js';
import { positionOf, Runs } from './runs.js';
import { childOf, childrenOf, descendantsOf, isTrue, textOf, type XmlElement } from './xml.js';

/** Their text is read by whoever reads the drawing. */
const TEXT_HOLDERS = new Set(['txbxContent', 'txBody', 'tbl', 'relIds']);
const EMBEDDED_PARTS = new Set(['blip', 'imagedata', 'OLEObject', 'oleObj', 'contentPart', 'control', 'videoFile', 'audioFile']);
/** What tells one shape from another. */
const GEOMETRY = /^(?:prstGeom|pt|srgbClr|schemeClr|shape|oval|line|rect)$/;
const FRAME = /^(?:rect|roundRect)$/;

/** Its words for those who can't see it make a picture a tick or a cross. Office also fills them with a file's name. */
export function describedPicture(trace: string, descriptions: (string | undefined)[]): Picture {
  return { trace, sign: signOfIcon(descriptions), label: descriptions.find((words) => /^[\p{L} ]+$/u.test(words ?? '')) };
}

/** What a drawing of Word, PowerPoint or Excel shows besides text. Undefined for a plain box of text, or a rule. */
export function pictureOf(drawing: XmlElement, related: Relationships): Picture | undefined {
  const parts: string[] = [];
  const geometry: string[] = [];
  const descriptions: (string | undefined)[] = [];
  let isPlain = false;
  let hasTellingShape = false;

  const visit = (element: XmlElement): void => {
    const { name, attributes } = element;
    const { prst, val, x, y, type, path, fillcolor } = attributes;
    if (EMBEDDED_PARTS.has(name)) parts.push(related.traceOf(attributes.embed ?? attributes.link ?? attributes['r:id']));
    else if (name === 'chart') parts.push(chartTrace(related.xmlOf(attributes['r:id'])));
    else if (name === 'textpath' && attributes.string) parts.push(traceOf('lettering', attributes.string));
    else if (name === 'docPr' || name === 'cNvPr') descriptions.push(attributes.descr, attributes.title);
    else if (GEOMETRY.test(name)) geometry.push([name, prst, val, x, y, type, path, fillcolor].join());
    if (name === 'custGeom' || (name === 'prstGeom' && !FRAME.test(prst ?? ''))) hasTellingShape = true;
    if (name === 'ph' || attributes.hr === 't') isPlain = true;
    if (TEXT_HOLDERS.has(name)) isPlain ||= name === 'relIds' || textOf(element).trim() !== '';
    else for (const child of contentOf(element)) visit(child);
  };
  visit(drawing);

  if (parts.includes(UNREAD)) return describedPicture(UNREAD, descriptions);
  if (parts.length > 0) return describedPicture(parts.length === 1 ? parts[0] : traceOf('pictures', parts.join()), descriptions);
  if (isPlain && !hasTellingShape) return undefined;
  return describedPicture(traceOf('shape', geometry.join()), isPlain ? [] : descriptions);
}

function chartTrace(chart: XmlElement | undefined): string {
  return chart
    ? traceOf('chart', JSON.stringify(['t', 'v', 'pt'].map((name) => descendantsOf(chart, name).map(textOf))))
    : UNREAD;
}

/** SmartArt keeps its words in a part of its own. */
export function diagramParagraphs(reference: XmlElement, related: Relationships): Runs[] {
  const points = descendantsOf(related.xmlOf(reference.attributes.dm), 'pt');
  return points.flatMap((point) => childrenOf(childOf(point, 't'), 'p').map(drawnRuns));
}

/** A paragraph of a slide, a diagram or a sheet's text box. */
export function drawnRuns(paragraph: XmlElement): Runs {
  const runs = new Runs();
  for (const run of childrenOf(paragraph).flatMap((child) => (child.name === 'AlternateContent' ? contentOf(child) : child))) {
    const properties = childOf(run, 'rPr');
    const { strike = 'noStrike', baseline = '0' } = properties?.attributes ?? {};
    const format = { isStruck: strike !== 'noStrike', position: positionOf(Number.parseFloat(baseline)) };
    const equations = run.name === 'm' ? descendantsOf(run, 'oMath') : [];
    for (const equation of equations) runs.insert(readOfficeMath(equation));
    if (equations.length > 0) continue;
    const text = run.name === 'br' ? '\n' : descendantsOf(run, 't').map(textOf).join('');
    // The `sym` font draws the characters of the private use area, and only those.
    text.split(/([\uf020-\uf0ff]+)/).forEach((part, index) => {
      const font = (index % 2 === 1 ? childOf(properties, 'sym') : undefined) ?? childOf(properties, 'latin');
      runs.add(part, { ...format, font: font?.attributes.typeface });
    });
  }
  return runs;
}

export const isHiddenShape = (shape: XmlElement): boolean => isTrue(childOf(childrenOf(shape)[0], 'cNvPr')?.attributes.hidden);
