import { isAscii } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { getEncoding } from 'encoding-sniffer';
import { UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';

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

/** "UTF-8", "UTF-16LE" or "UTF-16BE". Only the byte order mark is shown to the sniffer: a chunk may quote <meta charset>. */
export function encodingOf(path: string): string {
  const [head = Buffer.alloc(0)] = byteBlocks(path, 0, LONGEST_BOM);
  return getEncoding(head, { defaultEncoding: 'utf-8' });
}

/** Decoding is strict, because "5 µg" and "5 °g" would be equal once both signs were replaced. */
export function* decodedBlocks(path: string, { keepBom = false } = {}): Generator<string> {
  const encoding = encodingOf(path);
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: keepBom });
  const decode = (block?: Buffer): string => {
    try {
      return decoder.decode(block, { stream: block !== undefined });
    } catch {
      throw new UnreadableFile('corrupt', `it is not valid ${encoding}; save it as UTF-8`);
    }
  };
  let isBetweenCharacters = false;
  for (const block of byteBlocks(path)) {
    // The decoder makes strings of two bytes a character, which slows every later step on a gigabyte of vectors.
    yield isBetweenCharacters && isAscii(block) ? block.toString('utf8') : decode(block);
    isBetweenCharacters = encoding === 'UTF-8' && isAscii(block.subarray(-1));
  }
  yield decode();
}

/** The first block, for a look at the format. Bad bytes are left for the reader to report. */
export function headOf(path: string): string {
  const [block = Buffer.alloc(0)] = byteBlocks(path, 0, BLOCK_SIZE);
  return new TextDecoder(encodingOf(path)).decode(block);
}

export function countLineEnds(text: string, start = 0, end = text.length): number {
  const part = text.slice(start, end);
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}
