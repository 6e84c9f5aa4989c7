import { expect, test } from 'vitest';
import { readEpub } from '../../../src/read/office/epub.js';
import { readPptx } from '../../../src/read/office/pptx.js';
import { readXlsx } from '../../../src/read/office/xlsx.js';
import { outline, removals } from '../outline.js';
import { fixture, zip } from './packages.js';

test('a workbook reads as it is shown, with the header below its title', () => {
  const result = readXlsx(fixture('prices.xlsx'));
  const prices = ['Family', 'Model', 'Price', 'Discount', 'Since', 'Weight'];
  const parts = ['Part', 'Fits', 'Stock'];
  expect(result.blocks.map(({ line, text, columns }) => [line, text, columns])).toEqual([
    [undefined, 'Prices', undefined],
    [1, 'Kettle prices', undefined],
    [2, 'Valid from | 2025-03-01', undefined],
    [4, prices.join(' | '), undefined],
    [5, 'Steel | K1 | €49.90 | 7.5% | 5 January 2024 | 0.3', prices],
    [7, 'Steel | K2 | €1,249.00 | 10.0% | 29 February 2024 | 1234567890123', prices],
    [8, 'Glass | K3 | -€5.00 |  |  | TRUE', prices],
    [11, 'Spare parts', undefined],
    [12, parts.join(' | '), undefined],
    [13, 'Lid | K1 | 4', parts],
    [14, 'Filter |  | 9', parts],
    [undefined, 'Facts', undefined],
    [1, 'Capacity | 1.7 litres', undefined],
    [2, 'Cord length | 75 cm', undefined],
  ]);
  expect(removals(result)).toEqual(['hidden: Cost 11 12 13 Old K0 €1.00 100.0% 1 1', 'hidden: Draft Prices double next year.']);
});

test('filtered rows, inline strings, and dates that count from 1904', () => {
  const file = zip({
    'xl/workbook.xml': '<workbook><workbookPr date1904="1"/><sheets><sheet name="Log" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="a" Target="/xl/log.xml"/></Relationships>',
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d/m/yy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    'xl/log.xml':
      '<worksheet><sheetData><row hidden="1"><c t="inlineStr"><is><t>Due_x000D_</t></is></c><c s="1"><v>31</v></c></row></sheetData><autoFilter/></worksheet>',
  });
  expect(outline(readXlsx(file))).toEqual(['h1 Log', 'r Due | 1904-02-01']);
});

test('slides come in the order of the show, with their notes', () => {
  const result = readPptx(fixture('launch.pptx'));
  expect(outline(result)).toEqual([
    'h1 First',
    'i1 Holds 1.7 litres',
    'h1 Second',
    'i1 Boils in 3 minutes',
    'r Model | Power',
    'r K1 | 2000 W',
    'p Mention the 2 year warranty.',
  ]);
  expect(result.blocks.map(({ page }) => page)).toEqual([1, 1, 2, 2, 2, 2, 2]);
  expect(removals(result)).toEqual(['hidden: Backup Costs 11 euros to make']);
});

test('a book has its chapters and footnotes, and no contents list', () => {
  const result = readEpub(fixture('handbook.epub'));
  const lines = outline(result);
  expect(result.title).toBe('Kettle handbook');
  expect(lines).toContain(
    'p Fill the kettle to at most 1.7 litres and wait 10² seconds. Use 40 g of de-scale -R per cycle, or less for H2O.',
  );
  expect(lines.filter((line) => /Steps|Measured/.test(line))).toEqual(['h2 Steps', 'i1 1. Measured at 20 °C.']);
});
