import type { Extraction } from '../../model/blocks.js';
import { BlockWriter } from '../markup/block-writer.js';
import { OpenXmlPackage } from './open-xml.js';
import { CellValues } from './xlsx/cell-values.js';
import { readSheet } from './xlsx/sheet-rows.js';
import { writeSheet } from './xlsx/sheet-tables.js';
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
    writer.removals.add('hidden', sheet.hiddenText.slice(0, 20).join(' '));
    if (sheet.rows.length === 0) continue;
    const mark = writer.mark();
    writer.start({ kind: 'heading', level: 1 });
    writer.text(name);
    writer.start();
    writeSheet(writer, sheet);
    if (state !== 'visible') writer.removals.addBlocks('hidden', writer.take(mark));
  }
  // "Sheet1" is no title.
  return { ...writer.finish(file.metadata), title: file.metadata.title as string | undefined };
}
