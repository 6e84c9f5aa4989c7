import type { Block } from '../../model/blocks.js';
import { BlockWriter } from '../markup/block-writer.js';
import { hasText, placedTraces } from '../markup/textless.js';
import type { Runs } from './runs.js';

export interface CellContent {
  /** With "\n" for a line break. */
  text: string;
  traces?: string[];
}

interface SheetCell {
  /** From 1. */
  column: number;
  text: string;
}

export interface SheetRow {
  number: number;
  /** Those that hold any text. */
  cells: SheetCell[];
}

/** What a person sees on one sheet of a workbook. */
export class Sheet {
  private readonly cellsByRow = new Map<number, SheetCell[]>();
  /** By row. */
  readonly traces = new Map<number, string[]>();
  /** How far each merged range reaches, by its first cell's "row column". */
  readonly merges = new Map<string, { rows: number; columns: number }>();
  readonly hiddenText: string[] = [];
  readonly textBoxes: Block[] = [];

  /** A cell may be given more than once: for its value, and for what floats over it. */
  add(row: number, column: number, { text, traces }: CellContent): void {
    if (traces?.length) entryOf(this.traces, row).push(...placedTraces(traces, column));
    if (!text) return;
    const cells = entryOf(this.cellsByRow, row);
    const before = cells.findLastIndex((cell) => cell.column <= column);
    if (cells[before]?.column === column) cells[before].text = `${text} ${cells[before].text}`;
    else cells.splice(before + 1, 0, { column, text });
  }

  addTextBox(paragraph: Runs): void {
    this.textBoxes.push(...blocksOf(paragraph));
  }

  rows(): SheetRow[] {
    return Array.from(this.cellsByRow, ([number, cells]) => ({ number, cells })).sort((a, b) => a.number - b.number);
  }
}

function entryOf<T>(lists: Map<number, T[]>, row: number): T[] {
  const list = lists.get(row) ?? [];
  lists.set(row, list);
  return list;
}

export function contentOfBlocks(blocks: Block[]): CellContent {
  const lines = blocks.filter(hasText).map(({ text }) => text);
  return { text: lines.join('\n'), traces: blocks.flatMap(({ traces }) => traces ?? []) };
}

export function blocksOf(runs: Runs): Block[] {
  const writer = new BlockWriter();
  return writer.capture(() => runs.writeTo(writer));
}
