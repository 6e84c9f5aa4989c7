import type { BlockShape, BlockWriter } from '../block-writer.js';
import { formatCounter } from '../counters.js';
import { type Cell, Table } from '../table.js';
import { hasText } from '../textless.js';
import type { Ending } from './open-elements.js';
import type { Attributes } from './tokens.js';

interface List {
  next?: number;
  step: number;
  style?: string;
}

interface OpenTable {
  table: Table;
  cells: Cell[];
  headerCells: number;
  isInHead: boolean;
  isLayout: boolean;
}

const LIST_STYLES: [RegExp, string][] = [
  [/lower-?(?:alpha|latin)/, 'a'],
  [/upper-?(?:alpha|latin)/, 'A'],
  [/lower-?roman/, 'i'],
  [/upper-?roman/, 'I'],
];

const CALLOUT_CLASS = /(?:^|\s)(?:admonition|callout|alert|note|tip|warning|caution|important)(?:$|\s)/;

const integer = (value: string | undefined): number | undefined => (/^-?\d+$/.test(value ?? '') ? Number(value) : undefined);

/** Turns HTML's headings, lists and tables into blocks. */
export class Structure {
  private readonly lists: List[] = [];
  private readonly tables: OpenTable[] = [];
  private calloutDepth = 0;
  private isInFootnotes = false;

  constructor(private readonly writer: BlockWriter) {}

  open(name: string, attributes: Attributes): Ending | undefined {
    if (name === 'aside' || (name === 'div' && CALLOUT_CLASS.test(attributes.class ?? ''))) return this.openCallout();
    if (/^h[1-6]$/.test(name) && this.calloutDepth === 0) return this.openShaped({ kind: 'heading', level: Number(name[1]) });
    if (name === 'ul' || name === 'ol' || name === 'menu') return this.openList(name, attributes);
    if (name === 'li') return this.openItem(attributes);
    if (name === 'dt' && this.isInFootnotes) return this.openFootnoteLabel();
    if (name === 'dt') return this.openShaped({ kind: 'item', level: this.lists.length + 1 });
    if (name === 'dd' && this.isInFootnotes) return undefined;
    if (name === 'dl') this.isInFootnotes = /footnote|citation/.test(attributes.class ?? '');
    if (name === 'dd') return this.openShaped({ kind: 'item', level: this.lists.length + 2 });
    if (name === 'table') return this.openTable(attributes);
    const table = this.tables.at(-1);
    return table && !table.isLayout ? this.openTablePart(table, name, attributes) : undefined;
  }

  private openShaped(shape: BlockShape): Ending {
    this.writer.start(shape);
    return () => this.writer.start();
  }

  /** A box's title is no heading of the text that follows the box. */
  private openCallout(): Ending {
    this.calloutDepth++;
    return () => this.calloutDepth--;
  }

  private openFootnoteLabel(): Ending {
    const mark = this.writer.mark();
    return () => this.writer.take(mark);
  }

  private openList(name: string, { start, type, reversed, style, class: classes }: Attributes): Ending {
    const named = LIST_STYLES.find(([pattern]) => pattern.test(`${style} ${classes}`))?.[1];
    const next = name === 'ol' ? (integer(start) ?? 1) : undefined;
    this.lists.push({ next, step: reversed !== undefined && start ? -1 : 1, style: type ?? named });
    return () => this.lists.pop();
  }

  private openItem({ value }: Attributes): Ending {
    const list = this.lists.at(-1);
    const level = Math.max(1, this.lists.length);
    if (list?.next === undefined) return this.openShaped({ kind: 'item', level });
    const number = integer(value) ?? list.next;
    list.next = number + list.step;
    return this.openShaped({ kind: 'item', level, marker: `${formatCounter(number, list.style)}.` });
  }

  private openTable({ role }: Attributes): Ending {
    const isLayout = role === 'presentation' || role === 'none';
    const table = { table: new Table(this.writer), cells: [], headerCells: 0, isInHead: false, isLayout };
    this.writer.start();
    this.tables.push(table);
    return () => {
      endRow(table);
      this.tables.pop();
    };
  }

  private openTablePart(table: OpenTable, name: string, { colspan, rowspan, bgcolor, style }: Attributes): Ending | undefined {
    if (name === 'thead' || name === 'tbody' || name === 'tfoot') table.isInHead = name === 'thead';
    if (name === 'tr') return () => endRow(table);
    if (name !== 'td' && name !== 'th') return undefined;
    const mark = this.writer.mark();
    return () => {
      const blocks = this.writer.take(mark);
      if (name === 'th' || (!blocks.some(hasText) && table.cells.length === 0)) table.headerCells++;
      const fill = /background(?:-color)?\s*:\s*([^;]+)/i.exec(style ?? '')?.[1] ?? bgcolor;
      table.cells.push({ blocks, columnSpan: integer(colspan), rowSpan: integer(rowspan), fill });
    };
  }
}

function endRow(open: OpenTable): void {
  const { cells, headerCells } = open;
  if (cells.length === 0) return;
  const labelsItsRow = headerCells === 1 && cells[0].blocks.some(hasText);
  const isHeader = open.isInHead || headerCells === cells.length;
  open.table.addRow(cells, isHeader || (labelsItsRow ? false : undefined));
  open.cells = [];
  open.headerCells = 0;
}
