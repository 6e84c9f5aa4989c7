import { UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { countLineEnds, TOO_LARGE } from './file-blocks.js';
import { parseJson } from './values.js';

const STRUCTURE = /["[\]{}]/g;
const AFTER_SCALAR = /[\s,\]}]/g;
const NUMBER_AHEAD = /\s*-?\d+\./y;
const LONGEST_SKIP = 256 * 1024;
const SPACE = 32;
const NOT_SPACE = /\S/g;

/** Where the JSON value at `start` ends, or -1 if it runs past the text. It only finds the end; JSON.parse checks the rest. */
function endOfValue(text: string, start: number): number {
  if (text[start] === '"') return endOfString(text, start);
  if (text[start] !== '{' && text[start] !== '[') return search(AFTER_SCALAR, text, start + 1);
  let depth = 0;
  for (let at = start; at >= 0; at = search(STRUCTURE, text, at)) {
    const mark = text[at];
    if (mark === '"') {
      at = endOfString(text, at);
      if (at < 0) break;
    } else {
      at++;
      depth += mark === '{' || mark === '[' ? 1 : -1;
      if (depth === 0) return at;
      if (mark === '[') at = skipNumbers(text, at);
    }
  }
  return -1;
}

/** Vectors are most of a large export, and indexOf crosses one many times faster than a regular expression does. */
function skipNumbers(text: string, start: number): number {
  NUMBER_AHEAD.lastIndex = start;
  if (!NUMBER_AHEAD.test(text)) return start;
  const ahead = text.slice(start, start + LONGEST_SKIP);
  const list = ahead.slice(0, Math.max(0, ahead.indexOf(']')));
  return list.includes('"') || list.includes('[') || list.includes('{') ? start : start + list.length;
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return -1;
}

function search(character: RegExp, text: string, from: number): number {
  character.lastIndex = from;
  return character.test(text) ? character.lastIndex - 1 : -1;
}

/** Walks JSON of any size and hands out each value's own text, which the streaming parsers on npm don't keep. */
export class JsonCursor {
  private readonly blocks: Iterator<string>;
  private window = '';
  private windowOffset = 0;
  private at = 0;
  private counted = { at: 0, line: 1 };

  constructor(blocks: Iterable<string>) {
    this.blocks = blocks[Symbol.iterator]();
  }

  get offset(): number {
    return this.windowOffset + this.at;
  }

  get line(): number {
    this.counted = { at: this.at, line: this.counted.line + countLineEnds(this.window, this.counted.at, this.at) };
    return this.counted.line;
  }

  /** Moves forward only. */
  seek(offset: number): void {
    while (offset > this.windowOffset + this.window.length) {
      this.at = this.window.length;
      if (!this.readMore()) this.fail('it ends early');
    }
    this.at = offset - this.windowOffset;
  }

  /** The next character that is not space, or '' at the end. */
  peek(): string {
    if (this.at < this.window.length && this.window.charCodeAt(this.at) > SPACE) return this.window[this.at];
    do {
      const found = search(NOT_SPACE, this.window, this.at);
      this.at = found < 0 ? this.window.length : found;
      if (found >= 0) return this.window[found];
    } while (this.readMore());
    return '';
  }

  takeValue(): string {
    this.peek();
    let end = endOfValue(this.window, this.at);
    while (end < 0) {
      if (this.window.length - this.at > LIMITS.recordBytes) throw new UnreadableFile('too-large', TOO_LARGE);
      if (!this.readMore()) this.fail('it ends in the middle of a value');
      end = endOfValue(this.window, this.at);
    }
    const value = this.window.slice(this.at, end);
    this.at = end;
    return value;
  }

  /** Stops before each value of an array or object, with its key ('' in an array). The caller moves past the value. */
  *children(): Generator<string> {
    const closer = this.peek() === '{' ? '}' : ']';
    this.at++;
    while (this.peek() !== closer) {
      const key = closer === '}' ? this.takeKey() : '';
      this.peek();
      yield key;
      if (this.peek() !== closer) this.expect(',');
    }
    this.at++;
  }

  close(): void {
    this.blocks.return?.();
  }

  private takeKey(): string {
    if (this.peek() !== '"') this.fail('a key is missing');
    const quoted = this.takeValue();
    const key = quoted.includes('\\') ? parseJson(quoted) : quoted.slice(1, -1);
    if (typeof key !== 'string') this.fail('a key has a bad escape');
    this.expect(':');
    return key;
  }

  private expect(mark: string): void {
    const found = this.peek();
    if (found !== mark) this.fail(found === '' ? 'it ends early' : `"${mark}" is missing`);
    this.at++;
  }

  private fail(cause: string): never {
    throw new UnreadableFile('corrupt', `not valid JSON at line ${this.line}: ${cause}`);
  }

  /** At least doubles what is left, so that a long value is scanned a few times and not once for each block. */
  private readMore(): boolean {
    this.counted = { at: 0, line: this.line };
    const parts = [this.window.slice(this.at)];
    for (let added = 0; added <= parts[0].length; ) {
      const next = this.blocks.next();
      if (next.done) break;
      parts.push(next.value);
      added += next.value.length;
    }
    this.windowOffset += this.at;
    this.window = parts.join('');
    this.at = 0;
    return parts.length > 1;
  }
}
