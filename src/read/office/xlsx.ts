import type { Extraction } from '../../model/blocks.js';
import { BlockWriter } from '../markup/block-writer.js';
import { OpenXmlPackage } from './open-xml.js';
import { finishWorkbook, writeSheet } from './sheet-tables.js';
import { CellValues } from './xlsx/cell-values.js';
import { addDrawings } from './xlsx/sheet-drawings.js';
import { readSheet } from './xlsx/sheet-rows.js';
import { childOf, childrenOf, isTrue, parseXml } from './xml.js';

export function readXlsx(bytes: Buffer): Extraction {
  const file = new OpenXmlPackage(bytes, 'XLSX', 'xl/workbook.xml', 'workbook');
  const workbook = parseXml(file.main);
  const values = new CellValues(file, isTrue(childOf(workbook, 'workbookPr')?.attributes.date1904));
  const writer = new BlockWriter();
  const listed = childrenOf(childOf(workbook, 'sheets'), 'sheet');
  const sheets = new Map(listed.map(({ attributes }) => [file.related.pathOf(attributes['r:id']), attributes]));
  for (const [path, { name = '', state = 'visible' }] of sheets) {
    const sheet = readSheet(file.archive.requiredText(path), values);
    addDrawings(sheet, file.related.of(path ?? ''));
    writeSheet(writer, sheet, name, state !== 'visible');
  }
  return file.archive.unlessScan(finishWorkbook(writer, file.metadata));
}
