import { type Block, CELL_SEPARATOR } from '../model/blocks.js';
import type { ChunkStretch, Markup, StatementStretch, Stretch } from '../model/layout.js';
import { firstIndex } from '../text/search.js';
import { spansWithin } from '../text/spans.js';
import { splitAtSpaces, splitSentences } from './sentences.js';

/** A longer row holds prose, and is read sentence by sentence. */
const LONGEST_ROW = 600;
const LONGEST_CODE_LINE = 2000;
export const LONGEST_HEADING = 300;
const LONGEST_VALUE = 40;
/** "$4.50", "-18 °C", "30 working days", "Yes" */
const BARE_VALUE =
  /^(?:(?:[<>≤≥~±+−-]|\p{Sc}|[A-Z]{3}) ?){0,2}\d[\d.,:/' –-]*(?:[\p{Ll}\p{Sc}%°/]\S*(?: \p{Ll}+)?|\p{Lu}[\p{Lu}a-z]?[A-Za-z]?)?$|^(?:[Yy]es|[Nn]o|[Tt]rue|[Ff]alse|[Nn]one|[Ff]ree|[Uu]nlimited)$/u;

/** A block with its place in the document's text: `start` is before its marker, and `textStart` behind it. */
export interface PlacedBlock {
  block: Block;
  start: number;
  textStart: number;
  end: number;
  /** The path of the headings above it. */
  heading?: string;
  /** Its line breaks are meant, also where the rest of its document is hard-wrapped. */
  keepsBreaks?: boolean;
}

/** The headings above a place, outermost first. */
export type OpenHeadings = { level: number; path: string }[];

/** `open` holds the headings above the first block, and afterwards those above the last. */
export function placeUnderHeadings(blocks: PlacedBlock[], open: OpenHeadings = []): void {
  for (const placed of blocks) {
    const { kind, level = 1, text } = placed.block;
    if (kind === 'heading') while ((open.at(-1)?.level ?? 0) >= level) open.pop();
    placed.heading = open.at(-1)?.path;
    if (kind !== 'heading') continue;
    const title = text.slice(0, LONGEST_HEADING).replace(/\s+/g, ' ');
    open.push({ level, path: placed.heading === undefined ? title : `${placed.heading} > ${title}` });
  }
}

/** The line and page at an offset of the document's text, which lies in this block. */
export function positionIn({ block, textStart }: PlacedBlock, offset: number): Pick<Stretch, 'line' | 'page'> {
  const { breaks } = block;
  if (breaks === undefined) return block;
  const last = breaks[firstIndex(breaks.length, (index) => breaks[index].offset > offset - textStart) - 1];
  return { line: last?.line ?? block.line, page: last?.page ?? block.page };
}

export function findStatements(blocks: PlacedBlock[], hardWrapped: boolean): StatementStretch[] {
  const statements: StatementStretch[] = [];
  // The last sentence before a list, table or code, then the open item at each depth.
  let leads: (number | undefined)[] = [];
  let previous: PlacedBlock | undefined;
  for (const placed of blocks) {
    const { block, textStart, heading } = placed;
    const first = statements.length;
    if (joinsName(placed, previous, statements[first - 1])) {
      statements[first - 1].end = placed.end;
      continue;
    }
    previous = placed;
    const depth = block.kind === 'item' ? (block.level ?? 1) : 1;
    const isProseRow = block.kind === 'row' && block.text.length > LONGEST_ROW;
    const isIntroduced = block.kind !== 'paragraph' && block.kind !== 'heading';
    const lead = isIntroduced ? leads.slice(0, depth).findLast((candidate) => candidate !== undefined) : undefined;
    const add = (from: number, to: number): void => {
      const start = from === 0 && /\d/.test(block.marker ?? '') ? placed.start : textStart + from;
      const { line, page } = positionIn(placed, textStart + from);
      const [kind, columns] = isProseRow ? (['item', undefined] as const) : [block.kind, block.columns];
      const ownLead = isProseRow && statements.length > first ? first : lead;
      const end = textStart + to;
      const markup = markupWithin(block, start - textStart, to);
      statements.push({ start, end, line, page, heading, kind, lead: ownLead, columns, markup, chunk: 0, cut: false });
    };
    if (block.kind === 'code')
      splitAt('\n', block.text, (from, to) => splitAtSpaces(block.text, from, to, LONGEST_CODE_LINE, add));
    else if (isProseRow) splitCells(block.text, add);
    else if (block.kind === 'row') add(0, block.text.length);
    else if (block.kind === 'heading' && block.text.length <= LONGEST_HEADING) add(0, block.text.length);
    else splitSentences(block.text, hardWrapped && !placed.keepsBreaks, add);

    if (block.kind === 'heading') leads = [];
    else if (block.kind === 'paragraph') leads = [statements.length - 1];
    else if (block.kind === 'item') leads = [...Array.from({ length: depth }, (_, level) => leads[level]), statements.length - 1];
  }
  return statements;
}

function markupWithin({ code, doubtful, quoted }: Block, from: number, to: number): Markup | undefined {
  if (!code && !doubtful && !quoted) return undefined;
  const markup = { code: spansWithin(code ?? [], from, to), doubtful: spansWithin(doubtful ?? [], from, to), quoted };
  return markup.code || markup.doubtful || quoted ? markup : undefined;
}

/** A bare value is no statement. In a paragraph or an item of its own, it belongs to the words before it that name it. */
function joinsName({ block, end }: PlacedBlock, previous: PlacedBlock | undefined, last: StatementStretch | undefined): boolean {
  if (block.text.length > LONGEST_VALUE || !previous || !last || end - last.start > LONGEST_ROW) return false;
  const isProse = ({ kind }: Block): boolean => kind === 'paragraph' || kind === 'item';
  return isProse(block) && isProse(previous.block) && BARE_VALUE.test(block.text) && !/[.!?。]$/.test(previous.block.text);
}

function splitCells(row: string, visit: (start: number, end: number) => void): void {
  splitAt(CELL_SEPARATOR, row, (from, to) =>
    splitSentences(row.slice(from, to), false, (start, end) => visit(from + start, from + end)),
  );
}

function splitAt(separator: string, text: string, visit: (start: number, end: number) => void): void {
  let start = 0;
  for (let end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
    visit(start, end);
    start = end + separator.length;
  }
  visit(start, text.length);
}

/** Gives each statement the first chunk that holds it whole, else the one in which it starts, else the next one. */
export function assignChunks(statements: StatementStretch[], chunks: ChunkStretch[]): void {
  let [reachingStart, reachingEnd] = [0, 0];
  for (const statement of statements) {
    while (reachingStart < chunks.length - 1 && chunks[reachingStart].end <= statement.start) reachingStart++;
    while (reachingEnd < chunks.length - 1 && chunks[reachingEnd].end < statement.end) reachingEnd++;
    statement.chunk = chunks[reachingEnd].start <= statement.start ? reachingEnd : reachingStart;
  }
}
