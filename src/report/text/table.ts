import Table from 'cli-table3';
import { plainText } from '../terminal-text.js';
import { clip } from './columns.js';
import type { Screen } from './screen.js';

export interface Column<Row> {
  name: string;
  cell: (row: Row) => string;
  /** The one column of free text. It takes the width that the others leave, and they are aligned right. */
  isText?: boolean;
}

const GAP = 2;
/** cli-table3 compares every cell with the rows above it, so a long table is laid out in parts. */
const ROWS_AT_ONCE = 50;
const BORDER_PARTS = 'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right';
const NO_BORDERS = Object.fromEntries(`${BORDER_PARTS} right-mid middle`.split(' ').map((part) => [part, '']));

export function* tableLines<Row>(rows: Row[], columns: Column<Row>[], screen: Screen): Iterable<string> {
  const widths = columnWidths(rows, columns, screen.width);
  const layOut = (cells: string[][]): string[] => {
    const table = new Table({
      chars: NO_BORDERS,
      colWidths: widths.map((width) => width + GAP),
      colAligns: columns.map((column) => (column.isText ? 'left' : 'right')),
      style: { 'padding-left': GAP, 'padding-right': 0, head: [], border: [] },
    });
    for (const row of cells) table.push(row.map((cell, index) => clip(plainText(cell), widths[index])));
    return table
      .toString()
      .split('\n')
      .map((line) => line.trimEnd());
  };
  yield screen.paint.dim(layOut([columns.map((column) => column.name)])[0]);
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) {
    yield* layOut(rows.slice(first, first + ROWS_AT_ONCE).map((row) => columns.map((column) => column.cell(row))));
  }
}

function columnWidths<Row>(rows: Row[], columns: Column<Row>[], screenWidth: number): number[] {
  const widths = columns.map(({ name, cell, isText }) =>
    isText ? 0 : rows.reduce((widest, row) => Math.max(widest, cell(row).length), name.length),
  );
  const left = widths.reduce((room, width) => room - width - GAP, screenWidth);
  return widths.map((width) => width || Math.max(left, 4));
}
