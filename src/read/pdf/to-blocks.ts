import type { Block } from '../../model/blocks.js';
import { withoutTextless } from '../markup/textless.js';
import type { Flow } from './flow.js';
import { type FlowLine, least, runsOf, widthOf } from './geometry.js';
import { Headings } from './headings.js';
import { mendAroundFloats, withAsides } from './interruptions.js';
import { LineJoiner } from './line-joins.js';
import { listMarkOf, toParagraphs } from './paragraphs.js';
import type { Properties } from './properties.js';
import { standingLines, withTraces } from './standing.js';
import { breaksInCode, isCode, type Style, styleOf } from './style.js';
import { findTables } from './tables/find-tables.js';
import { TableBlocks } from './tables/table-blocks.js';

const DEEPEST_INDENT = 80;

export function toBlocks(flow: Flow, bodySize: number, { outline, producer }: Properties): Block[] {
  const style = styleOf(flow.lines, bodySize);
  const pieces = [...flow.lines, ...flow.asides.flat()].flatMap((line) => line.pieces).sort((a, b) => a.order - b.order);
  const joiner = new LineJoiner(pieces, producer);
  const writer = new BlockWriter(style, joiner);
  const body = mendAroundFloats(writer.write(flow.lines, new Headings(style, outline)), joiner);
  return withAsides(
    body,
    flow.asides.flatMap((lines) => writer.write(lines)),
  );
}

class BlockWriter {
  readonly #style: Style;
  readonly #joiner: LineJoiner;
  readonly #tables: TableBlocks;
  #group = 0;
  /** The indents of the open list's levels. */
  #indents: number[] = [];

  constructor(style: Style, joiner: LineJoiner) {
    this.#style = style;
    this.#joiner = joiner;
    this.#tables = new TableBlocks(joiner);
  }

  write(lines: FlowLine[], headings?: Headings): Block[] {
    let linesSinceTable = 0;
    const blocks = findTables(lines, this.#style).flatMap((part) => {
      this.#indents = [];
      if ('rows' in part) {
        const followsTable = linesSinceTable <= 1;
        linesSinceTable = 0;
        return this.#tables.blocksOf(part.rows, ++this.#group, followsTable);
      }
      linesSinceTable = part.lines.length;
      return toParagraphs(part.lines, this.#style).map((paragraph) =>
        withTraces(this.#blockOf(standingLines(paragraph), headings) ?? textless(paragraph), paragraph.flatMap(runsOf)),
      );
    });
    return withoutTextless(blocks);
  }

  #blockOf(lines: FlowLine[], headings?: Headings): Block | undefined {
    const [first] = lines;
    if (!first) return undefined;
    const { page } = first;
    const isListing = lines.every((line) => isCode(line, this.#style));
    const heading = headings?.headingOf(lines, this.#joiner.join(lines).text);
    const mark = heading || isListing ? undefined : listMarkOf(first);
    if (!mark) this.#indents = [];
    if (isListing && !heading) return { kind: 'code', text: listingOf(lines), page };
    const parts = lines.map((line, index) => ({
      text: index === 0 ? line.text.slice(mark?.length) : line.text,
      page: line.page,
      endsInName: index + 1 < lines.length && breaksInCode(line, lines[index + 1], this.#style),
    }));
    const { text, breaks } = this.#joiner.join(parts);
    const block: Block = { kind: 'paragraph', text, page, ...(breaks.length > 0 && { breaks }), ...heading };
    if (!mark) return block;
    const level = this.#depthOf(first);
    return { ...block, kind: 'item', level, group: this.#group, ...(mark.ordinal && { marker: mark.ordinal }) };
  }

  #depthOf(line: FlowLine): number {
    if (this.#indents.length === 0) this.#group++;
    // A second column starts far to the right; a new page may show no margin to measure from.
    const indent = line.x - (line.region.left > line.region.right / 3 ? line.region.left : 0);
    this.#indents = [...this.#indents.filter((outer) => outer < indent - 0.8 * line.size), indent];
    return this.#indents.length;
  }
}

const textless = ([{ page }]: FlowLine[]): Block => ({ kind: 'paragraph', text: '', page });

function listingOf(lines: FlowLine[]): string {
  const left = least(lines, (line) => line.x);
  const indented = lines.map((line) => {
    const letterWidth = widthOf(line.pieces[0]) / line.pieces[0].text.length || line.size;
    return ' '.repeat(Math.min(Math.round((line.x - left) / letterWidth), DEEPEST_INDENT)) + line.text;
  });
  return indented.join('\n').trim();
}
