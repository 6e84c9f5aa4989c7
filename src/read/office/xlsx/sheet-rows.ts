import { Sheet } from '../sheet.js';
import { childrenOf, eachElement, integerOf, isTrue, type XmlElement } from '../xml.js';
import type { CellValues } from './cell-values.js';

const WANTED = new Set(['row', 'col', 'mergeCell']);
const LAST_COLUMN = 16_384;

export function readSheet(xml: string, values: CellValues): Sheet {
  const sheet = new Sheet();
  const hiddenColumns = new Uint8Array(LAST_COLUMN + 1);
  // Rows that a filter or a folded group hides are one click away.
  const isFiltered = /<(?:\w+:)?(?:autoFilter|tablePart)\b/.test(xml);
  const isHidden = ({ hidden, outlineLevel }: XmlElement['attributes']): boolean => isTrue(hidden) && !Number(outlineLevel);
  let number = 0;

  const readRow = (row: XmlElement): void => {
    number = integerOf(row.attributes.r) ?? number + 1;
    let column = 0;
    for (const cell of childrenOf(row, 'c')) {
      column = columnOf(cell.attributes.r) || column + 1;
      const content = values.contentOf(cell);
      if (!hiddenColumns[column] && (isFiltered || !isHidden(row.attributes))) sheet.add(number, column, content);
      else if (content.text) sheet.hiddenText.push(content.text);
    }
  };

  eachElement(
    xml,
    (name) => WANTED.has(name),
    (element) => {
      const { name, attributes } = element;
      if (name === 'row') readRow(element);
      else if (name === 'mergeCell') addMerge(sheet, attributes.ref ?? '');
      else if (isHidden(attributes)) hiddenColumns.fill(1, Number(attributes.min), Number(attributes.max) + 1);
    },
  );
  return sheet;
}

function addMerge(sheet: Sheet, range: string): void {
  const [first, last = first] = range.split(':');
  const rowOf = (reference: string): number => Number(reference.replace(/\D/g, ''));
  const extent = { rows: rowOf(last) - rowOf(first) + 1, columns: columnOf(last) - columnOf(first) + 1 };
  sheet.merges.set(`${rowOf(first)} ${columnOf(first)}`, extent);
}

/** "AB7" is in column 28. */
function columnOf(reference = ''): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);
}
