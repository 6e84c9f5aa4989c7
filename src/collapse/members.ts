import type { Source } from '../model/findings.js';
import type { CollapseNote } from './note.js';

/** What a chunk brings to the record that it ends up in. */
export interface Member {
  source: Source;
  /** Whether one of its sources is a document that nothing replaces. */
  isCurrent: boolean;
  traces?: string[];
  earlier?: CollapseNote;
  /** Its value in each --merge-field. */
  values?: unknown[];
}

const PAGE_SIZE = 4 * 1024 * 1024;
const MOST_BYTES_PER_UNIT = 3;

/** A member for every chunk, packed outside the heap: a million of them as objects would take most of a gigabyte. */
export class Members {
  private readonly pages: Buffer[] = [];
  private used = 0;
  /** For each chunk: page, start and end. */
  private readonly spans: Uint32Array;

  constructor(count: number) {
    this.spans = new Uint32Array(3 * count);
  }

  set(chunk: number, { source, ...rest }: Member): void {
    const json = JSON.stringify([source.document, source.chunk, source.line, source.page, source.heading, rest]);
    const room = MOST_BYTES_PER_UNIT * json.length;
    if (this.used + room > (this.pages.at(-1)?.length ?? 0)) {
      this.pages.push(Buffer.allocUnsafeSlow(Math.max(PAGE_SIZE, room)));
      this.used = 0;
    }
    const page = this.pages.length - 1;
    this.spans[3 * chunk] = page;
    this.spans[3 * chunk + 1] = this.used;
    this.used += this.pages[page].write(json, this.used);
    this.spans[3 * chunk + 2] = this.used;
  }

  has(chunk: number): boolean {
    return this.spans[3 * chunk + 2] > 0;
  }

  get(index: number): Member {
    const at = 3 * index;
    const json = this.pages[this.spans[at]].toString('utf8', this.spans[at + 1], this.spans[at + 2]);
    const [document, chunk, line, page, heading, member] = JSON.parse(json);
    member.source = { document, line: line ?? undefined, page: page ?? undefined, heading: heading ?? undefined, chunk };
    return member;
  }
}
