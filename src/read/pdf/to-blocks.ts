import type { Block } from '../../model/blocks.js';
import type { Flow } from './flow.js';
import { type FlowLine, least, widthOf } from './geometry.js';
import { Headings } from './headings.js';
import { LineJoiner } from './line-joins.js';
import { listMarkOf, toParagraphs } from './paragraphs.js';
import { isCode, type Style, styleOf } from './style.js';
import { findTables } from './tables/find-tables.js';
import { TableBlocks } from './tables/table-blocks.js';

const DEEPEST_INDENT = 80;

export function toBlocks(flow: Flow, bodySize: number, outline: [title: string, depth: number][]): Block[] {
  const style = styleOf(flow.lines, bodySize);
  const writer = new BlockWriter(style, new LineJoiner([...flow.lines, ...flow.asides.flat()]));
  const body = writer.write(flow.lines, new Headings(style, outline));
  return withAsides(
    body,
    flow.asides.flatMap((lines) => writer.write(lines)),
  );
}

/** A page's asides follow the paragraph, list or table that is open at its end. */
function withAsides(body: Block[], asides: Block[]): Block[] {
  const blocks: Block[] = [];
  let next = 0;
  body.forEach((block, index) => {
    const isInGroup = block.group !== undefined && block.group === body[index - 1]?.group;
    while (!isInGroup && next < asides.length && Number(asides[next].page) < Number(block.page)) blocks.push(asides[next++]);
    blocks.push(block);
  });
  return blocks.concat(asides.slice(next));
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
    return findTables(lines, this.#style).flatMap((part) => {
      this.#indents = [];
      if ('rows' in part) {
        const followsTable = linesSinceTable <= 1;
        linesSinceTable = 0;
        return this.#tables.blocksOf(part.rows, ++this.#group, followsTable);
      }
      linesSinceTable = part.lines.length;
      return toParagraphs(part.lines, this.#style).map((paragraph) => this.#blockOf(paragraph, headings));
    });
  }

  #blockOf(lines: FlowLine[], headings?: Headings): Block {
    const [first] = lines;
    const { page } = first;
    const isListing = lines.every((line) => isCode(line, this.#style));
    const heading = headings?.headingOf(lines, this.#joiner.join(lines).text);
    const mark = heading || isListing ? undefined : listMarkOf(first);
    if (!mark) this.#indents = [];
    if (isListing && !heading) return { kind: 'code', text: listingOf(lines), page };
    const { text, breaks } = this.#joiner.join([{ ...first, text: first.text.slice(mark?.length) }, ...lines.slice(1)]);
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

function listingOf(lines: FlowLine[]): string {
  const left = least(lines, (line) => line.x);
  const indented = lines.map((line) => {
    const letterWidth = widthOf(line.pieces[0]) / line.pieces[0].text.length || line.size;
    return ' '.repeat(Math.min(Math.round((line.x - left) / letterWidth), DEEPEST_INDENT)) + line.text;
  });
  return indented.join('\n').trim();
}
