import type { Block } from '../../model/blocks.js';
import { type Cell, Table } from '../markup/table.js';
import type { Flow, ParagraphRole } from './flow.js';
import type { Runs } from './runs.js';

export interface CellLayout {
  /** Its right edge, in twentieths of a point. */
  edge: number;
  continuesAbove?: boolean;
  continuesLeft?: boolean;
  fill?: string;
}

export interface RowLayout {
  cells: CellLayout[];
  isHeader: boolean;
}

/** The edges of two rows may be this far apart, and still be one column's. */
const EDGE_TOLERANCE = 40;

/** In RTF and DOC a table is no element: paragraphs say that they are in one, and marks end its cells and rows. */
export class ParagraphStream {
  private cell: Block[] = [];
  private cells: Block[][] = [];
  private rows: { cells: Block[][]; layout: RowLayout }[] = [];

  constructor(private readonly flow: Flow) {}

  paragraph(runs: Runs, role: ParagraphRole, isInTable: boolean): void {
    if (isInTable) this.cell.push(...this.flow.cell(() => this.flow.paragraph(runs, role)));
    else {
      this.endTable();
      this.flow.paragraph(runs, role);
    }
  }

  endCell(): void {
    this.cells.push(this.cell.splice(0));
  }

  endRow(layout: RowLayout): void {
    if (this.cell.length > 0) this.endCell();
    if (this.cells.length > 0) this.rows.push({ cells: this.cells.splice(0), layout });
  }

  endTable(): void {
    this.endRow({ cells: [], isHeader: false });
    const rows = this.rows.splice(0);
    if (rows.length === 0) return;
    const table = new Table(this.flow.writer);
    const grid = rows.map(({ layout }) => layout.cells).reduce((most, cells) => (cells.length > most.length ? cells : most));
    // Authors often set that switch on a whole table.
    const marksHeader = !rows.every(({ layout }) => layout.isHeader);
    for (const { cells, layout } of rows)
      table.addRow(cellsOver(grid, cells, layout.cells), (marksHeader && layout.isHeader) || undefined);
  }
}

/** A cell that spans columns is just a wider cell. `grid` is the row with the most cells. */
function cellsOver(grid: CellLayout[], contents: Block[][], layouts: CellLayout[]): Cell[] {
  const cells: Cell[] = [];
  let column = 0;
  contents.forEach((blocks, index) => {
    const { edge = Number.NEGATIVE_INFINITY, continuesAbove, continuesLeft, fill } = layouts[index] ?? {};
    const first = column++;
    while (layouts.length < grid.length && grid[column]?.edge <= edge + EDGE_TOLERANCE) column++;
    const left = continuesLeft && blocks.length === 0 ? cells.at(-1) : undefined;
    if (left) left.columnSpan = (left.columnSpan ?? 1) + column - first;
    else cells.push({ blocks, columnSpan: column - first, continuesAbove, fill });
  });
  return cells;
}
