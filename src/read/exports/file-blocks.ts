import { isAscii } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { LIMITS } from '../../model/limits.js';
import { markedEncoding, strictDecoder } from '../../text/decoder.js';

const BLOCK_SIZE = 1024 * 1024;
const LONGEST_BOM = 3;

export const TOO_LARGE = `a record is larger than the limit of ${LIMITS.recordBytes / 1024 / 1024} MB`;

export function* byteBlocks(path: string, start = 0, end = Number.POSITIVE_INFINITY): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (let position = start; position < end; ) {
      const block = Buffer.allocUnsafe(Math.min(BLOCK_SIZE, end - position));
      const size = readSync(file, block, 0, block.length, position);
      if (size === 0) return;
      position += size;
      yield block.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}

/** "UTF-8", "UTF-16LE" or "UTF-16BE", by the byte order mark. */
export function encodingOf(path: string): string {
  return markOf(path) ?? 'UTF-8';
}

/** The code page that the user named, unless the file is Unicode. */
export function codePageOf(path: string, named: string | undefined): string | undefined {
  if (named === undefined || markOf(path) !== undefined) return undefined;
  try {
    // UTF-16 without its mark can pass for UTF-8, but for its zeros.
    for (const text of decodedBlocks(path)) if (text.includes('\0')) return named;
    return undefined;
  } catch {
    return named;
  }
}

function markOf(path: string): string | undefined {
  const [head = Buffer.alloc(0)] = byteBlocks(path, 0, LONGEST_BOM);
  return markedEncoding(head);
}

export function* decodedBlocks(path: string, codePage?: string, { keepBom = false } = {}): Generator<string> {
  const encoding = codePage ?? encodingOf(path);
  const decode = strictDecoder(encoding, { keepBom });
  let isBetweenCharacters = false;
  for (const block of byteBlocks(path)) {
    // The decoder makes strings of two bytes a character, which slows every later step on a gigabyte of vectors.
    yield isBetweenCharacters && isAscii(block) ? block.toString('utf8') : decode(block);
    isBetweenCharacters = encoding === 'UTF-8' && isAscii(block.subarray(-1));
  }
  yield decode();
}

/** The first block, for a look at the format. Bad UTF-8 is left for the reader to report, with its line. */
export function headOf(path: string, codePage?: string): string {
  const [block = Buffer.alloc(0)] = byteBlocks(path, 0, BLOCK_SIZE);
  return codePage === undefined ? new TextDecoder(encodingOf(path)).decode(block) : strictDecoder(codePage)(block);
}

export function countLineEnds(text: string, start = 0, end = text.length): number {
  const part = text.slice(start, end);
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}
