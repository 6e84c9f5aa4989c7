import type { Span } from '../model/blocks.js';
import { HEADING_SEPARATOR, type Statement } from '../model/corpus.js';
import type { Source } from '../model/findings.js';
import { release } from '../text/release.js';
import {
  CHUNK_ROW,
  COLUMNS_SHIFT,
  CUT,
  type Details,
  HEADER,
  KIND_MASK,
  KINDS,
  type Labels,
  STATEMENT_ROW,
} from './pack-format.js';
import { toWords } from './words.js';

const WORD = 4;
const key = Buffer.alloc(2 * WORD);
const UNEVEN_SPACE = /[^\S ]| {2}/;

/** Parsed details take more memory than the rest of a pack. Chunks are read pack by pack, so only one pack's are kept. */
let latest: { reader: PackReader; details: Details } | undefined;

export type Position = Pick<Source, 'line' | 'page' | 'heading'>;

/** One pack's body. Chunks and statements are numbered within the pack, and only what is asked for is decoded. */
export class PackReader {
  private readonly words: Int32Array;
  private readonly statementsAt: number;
  private readonly labelsAt: number;
  private readonly detailsAt: number;
  private readonly textAt: number;
  private readonly headingLists: string[][] = [[]];
  private parsedLabels: Labels | undefined;

  constructor(private readonly body: Buffer) {
    this.words = toWords(body);
    this.statementsAt = HEADER.width + this.word(HEADER.chunks) * CHUNK_ROW.width;
    this.labelsAt = WORD * (this.statementsAt + this.word(HEADER.statements) * STATEMENT_ROW.width);
    this.detailsAt = this.labelsAt + this.word(HEADER.labelBytes);
    this.textAt = this.detailsAt + this.word(HEADER.detailBytes);
  }

  get size(): number {
    return this.body.length;
  }

  close(): void {
    release(this.body);
  }

  chunkText(chunk: number): string {
    return this.textIn(this.chunkRow(chunk));
  }

  chunkPosition(chunk: number): Position {
    return this.positionIn(this.chunkRow(chunk));
  }

  /** The id that its export gave it. */
  recordId(chunk: number): string | undefined {
    return this.labels().ids[chunk] ?? undefined;
  }

  chunkKey(chunk: number, mask: Buffer): string {
    const at = WORD * (this.chunkRow(chunk) + CHUNK_ROW.key);
    for (let byte = 0; byte < key.length; byte++) key[byte] = this.body[at + byte] ^ mask[byte];
    return key.toString('hex');
  }

  details(chunk: number): Details[number] {
    if (latest?.reader !== this) {
      latest = { reader: this, details: JSON.parse(this.body.toString('utf8', this.detailsAt, this.textAt)) };
    }
    return latest.details[chunk];
  }

  statementText(statement: number): string {
    const text = this.textIn(this.statementRow(statement));
    return UNEVEN_SPACE.test(text) ? text.replace(/\s+/g, ' ') : text;
  }

  statementPosition(statement: number): Position {
    return this.positionIn(this.statementRow(statement));
  }

  chunkOf(statement: number): number {
    return this.word(this.statementRow(statement) + STATEMENT_ROW.chunk);
  }

  statementForm(statement: number): Omit<Statement, 'index' | 'text' | 'place'> {
    const row = this.statementRow(statement);
    const form = this.word(row + STATEMENT_ROW.form);
    const lead = this.word(row + STATEMENT_ROW.lead);
    const columns = form >>> COLUMNS_SHIFT;
    const markup = this.labels().markup?.[statement];
    return {
      kind: KINDS[form & KIND_MASK],
      lead: lead === 0 ? undefined : this.statementText(lead - 1),
      columns: columns === 0 ? undefined : this.labels().columns[columns - 1],
      cut: (form & CUT) !== 0,
      headings: this.headingsAt(this.word(row + STATEMENT_ROW.heading)),
      code: markup?.code && this.inEvenText(row, markup.code),
      doubtful: markup?.doubtful && this.inEvenText(row, markup.doubtful),
      quoted: markup?.quoted,
    };
  }

  private headingsAt(reference: number): string[] {
    this.headingLists[reference] ??= this.labels().headings[reference - 1].split(HEADING_SEPARATOR);
    return this.headingLists[reference];
  }

  /** Where the spans lie once each run of white space is one space. */
  private inEvenText(row: number, spans: Span[]): Span[] {
    const text = this.textIn(row);
    if (!UNEVEN_SPACE.test(text)) return spans;
    const shift = (offset: number): number => text.slice(0, offset).replace(/\s+/g, ' ').length;
    return spans.map(([start, end]) => [shift(start), shift(end)]);
  }

  private textIn(row: number): string {
    return this.body.toString(
      'utf8',
      this.textAt + this.word(row + CHUNK_ROW.start),
      this.textAt + this.word(row + CHUNK_ROW.end),
    );
  }

  private positionIn(row: number): Position {
    const heading = this.word(row + CHUNK_ROW.heading);
    return {
      line: this.word(row + CHUNK_ROW.line) || undefined,
      page: this.word(row + CHUNK_ROW.page) || undefined,
      heading: heading === 0 ? undefined : this.labels().headings[heading - 1],
    };
  }

  private labels(): Labels {
    this.parsedLabels ??= JSON.parse(this.body.toString('utf8', this.labelsAt, this.detailsAt)) as Labels;
    return this.parsedLabels;
  }

  private chunkRow(chunk: number): number {
    return HEADER.width + chunk * CHUNK_ROW.width;
  }

  private statementRow(statement: number): number {
    return this.statementsAt + statement * STATEMENT_ROW.width;
  }

  private word(index: number): number {
    return this.words[index];
  }
}
