import { checkBox } from '../../signs/signs.js';
import { traceOf } from '../../traces.js';
import { diagramParagraphs, drawnRuns, pictureOf } from '../drawings.js';
import type { Relationships } from '../open-xml.js';
import type { Sheet } from '../sheet.js';
import { childOf, childrenOf, descendantsOf, parseXml, textOf, type XmlElement } from '../xml.js';

/** Adds what floats over a sheet's cells: pictures, charts, text boxes and form controls. */
export function addDrawings(sheet: Sheet, related: Relationships): void {
  for (const path of related.pathsOfType('drawing')) {
    const own = related.of(path);
    // The other children stand in for form controls, which are read below.
    const anchors = childrenOf(related.archive.xml(path)).filter((child) => !isControl(child));
    for (const anchor of anchors) addDrawing(sheet, anchor, own);
  }
  for (const path of related.pathsOfType('vmlDrawing')) {
    // Excel leaves its line breaks unclosed here.
    const source = related.archive.text(path)?.replace(/<br>/g, ' ');
    for (const shape of descendantsOf(parseXml(source ?? ''), 'shape')) addControl(sheet, shape);
  }
}

const isControl = (anchor: XmlElement): boolean => descendantsOf(anchor, 'compatExt').length > 0;

function addDrawing(sheet: Sheet, anchor: XmlElement, related: Relationships): void {
  const [from] = descendantsOf(anchor, 'from');
  const [row, column] = ['row', 'col'].map((name) => (Number(textOf(childOf(from, name))) || 0) + 1);
  const picture = pictureOf(anchor, related);
  if (picture) sheet.add(row, column, { text: picture.sign ?? '', traces: [picture.trace] });
  const boxes = descendantsOf(anchor, 'txBody').flatMap((body) => childrenOf(body, 'p').map(drawnRuns));
  const diagrams = descendantsOf(anchor, 'relIds').flatMap((reference) => diagramParagraphs(reference, related));
  for (const runs of [...boxes, ...diagrams]) sheet.addTextBox(runs);
}

function addControl(sheet: Sheet, shape: XmlElement): void {
  const data = childOf(shape, 'ClientData');
  const type = data?.attributes.ObjectType ?? 'Note';
  if (type === 'Note' || type === 'Button') return;
  const [column = 0, , row = 0, , , , lastRow = 0] = textOf(childOf(data, 'Anchor')).split(',').map(Number);
  const label = textOf(childOf(shape, 'textbox')).replace(/\s+/g, ' ').trim();
  const state = ['Sel', 'Val', 'FmlaRange'].map((name) => textOf(childOf(data, name)));
  const content =
    type === 'Checkbox' || type === 'Radio'
      ? { text: `${checkBox(textOf(childOf(data, 'Checked')).trim() === '1')} ${label}`.trim() }
      : { text: '', traces: [traceOf('control', [type, label, ...state].join())] };
  // A box is higher than a row, so it often starts in the row above its own.
  sheet.add(Math.floor((row + Math.max(row, lastRow)) / 2) + 1 || 1, column + 1 || 1, content);
}
