import Papa from 'papaparse';
import type { BlockWriter } from '../block-writer.js';
import { type Cell, Table } from '../table.js';

interface SourceCell {
  lines: string[];
  /** Lines below the table's opening delimiter. */
  offset: number;
  columnSpan: number;
  rowSpan: number;
}

/** What may stand before a cell's bar: "2+" spans columns, ".3+" rows, and "^" or "a" set its look. */
const CELL_SPECIFIER = /(?:^|\s)(?:(\d*)(?:\.(\d+))?[+*])?[<^>]?(?:\.[<^>])?[adehlms]?$/;
const SPECIFIER_LENGTH = 12;

/** `lines` lie between the delimiters, and `settings` is the attribute list above: `cols="1,2",options="header"`. */
export function writeTable(
  writer: BlockWriter,
  { lines, separator, settings }: { lines: string[]; separator: string; settings: string },
  writeCell: (lines: string[], offset: number) => void,
): void {
  const cells = separator === '|' && !/format="?[ct]sv/.test(settings) ? barCells(lines) : separatedCells(lines, separator);
  const firstRow = cells.filter((cell) => cell.offset === cells[0].offset);
  const width = statedWidth(settings) ?? firstRow.reduce((sum, cell) => sum + cell.columnSpan, 0);
  const hasHeader = /(?<!no)header/.test(settings) || (lines[1] === '' && firstRow.length > 1 && !settings.includes('noheader'));
  const table = new Table(writer);
  let row: Cell[] = [];
  let isFirst = true;
  /** For this row and those below, how many columns are taken. */
  const taken = [0];
  for (const { lines: source, offset, columnSpan, rowSpan } of cells) {
    row.push({ blocks: writer.capture(() => writeCell(source, offset)), columnSpan, rowSpan });
    for (let below = 0; below < rowSpan; below++) taken[below] = (taken[below] ?? 0) + columnSpan;
    if (taken[0] < width) continue;
    table.addRow(row, (isFirst && hasHeader) || undefined);
    row = [];
    isFirst = false;
    taken.shift();
  }
  if (row.length > 0) table.addRow(row);
}

function statedWidth(settings: string): number | undefined {
  const columns = /cols=(?:"([^"]*)"|([^,\]]*))/.exec(settings);
  if (!columns) return undefined;
  const list = columns[1] ?? columns[2];
  if (/^\d+$/.test(list)) return Number(list);
  return list.split(/[,;]/).reduce((sum, column) => sum + Number(/^\s*(\d+)\*/.exec(column)?.[1] ?? 1), 0);
}

function barCells(lines: string[]): SourceCell[] {
  const cells: SourceCell[] = [];
  lines.forEach((line, index) => {
    const pieces = line.split(/(?<!\\)\|/);
    pieces.forEach((piece, at) => {
      if (at === pieces.length - 1) {
        cells.at(-1)?.lines.push(piece.trim());
        return;
      }
      // In "|5 m |", and in "|a|" with no space, the letter is text.
      const specifier = CELL_SPECIFIER.exec(`${at > 0 ? '|' : ''}${piece}`.slice(-SPECIFIER_LENGTH));
      const isSpecifier = specifier && (at === 0 || /[+<^>]/.test(specifier[0]));
      cells.at(-1)?.lines.push(piece.slice(0, piece.length - (isSpecifier ? specifier[0].length : 0)).trim());
      const span = (value: string | undefined): number => (isSpecifier && Math.min(Number(value), 100)) || 1;
      cells.push({ lines: [], offset: index + 1, columnSpan: span(specifier?.[1]), rowSpan: span(specifier?.[2]) });
    });
  });
  return cells;
}

function separatedCells(lines: string[], separator: string): SourceCell[] {
  const delimiter = separator === '|' ? '' : separator;
  const { data } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  return data.flatMap((row, index) =>
    row.join('') ? row.map((text) => ({ lines: [text.trim()], offset: index + 1, columnSpan: 1, rowSpan: 1 })) : [],
  );
}
