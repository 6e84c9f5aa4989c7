import type { ChunkStretch, StatementStretch } from '../model/layout.js';
import { hashBytes } from '../text/hash.js';
import type { EncodedLayout } from '../text/utf8.js';
import { CHUNK, HOLDS_NUMBER, mix, STATEMENT } from './prints.js';
import { Scanner } from './scanner.js';
import { sketch } from './sketch.js';
import { countContentWords, RESULT, reduceWords } from './vocabulary.js';

const scanner = new Scanner();
const reduced = new Int32Array(RESULT.width);
const bits = new BigUint64Array(1);
const halves = new Int32Array(bits.buffer);

/** The fingerprints of the documents' chunks, followed by those of their statements. */
export function fingerprint(layouts: EncodedLayout[]): Int32Array {
  const chunkCount = layouts.reduce((sum, { chunks }) => sum + chunks.length, 0);
  const statementCount = layouts.reduce((sum, { statements }) => sum + statements.length, 0);
  const prints = new Int32Array(chunkCount * CHUNK.width + statementCount * STATEMENT.width);
  let chunkRow = 0;
  let statementRow = chunkCount * CHUNK.width;
  for (const layout of layouts) {
    printDocument(layout, prints, chunkRow, statementRow);
    chunkRow += layout.chunks.length * CHUNK.width;
    statementRow += layout.statements.length * STATEMENT.width;
  }
  return prints;
}

/** A chunk's words are summed from its statements and the gaps between them, so that most text is scanned once. */
function printDocument(layout: EncodedLayout, prints: Int32Array, firstChunkRow: number, firstStatementRow: number): void {
  const { utf8, chunks, statements } = layout;
  let next = 0;
  for (let index = 0; index < chunks.length; index++) {
    const row = firstChunkRow + index * CHUNK.width;
    const chunkEnd = utf8.offsetOf(chunks[index].end);
    let summedTo = utf8.offsetOf(chunks[index].start);
    printChunk(layout.text, chunks[index], utf8.bytes.subarray(summedTo, chunkEnd), prints, row);
    for (; next < statements.length && statements[next].chunk <= index; next++) {
      const start = utf8.offsetOf(statements[next].start);
      const end = utf8.offsetOf(statements[next].end);
      const isInside = start >= summedTo && end <= chunkEnd;
      if (isInside) sumGap(utf8.bytes, summedTo, start, prints, row);
      scanner.scan(utf8.bytes, start, end);
      if (isInside) {
        sumScannedWords(prints, row);
        summedTo = end;
      }
      printScannedStatement(statements[next], prints, firstStatementRow + next * STATEMENT.width);
    }
    sumGap(utf8.bytes, summedTo, chunkEnd, prints, row);
  }
}

function sumGap(bytes: Uint8Array, start: number, end: number, prints: Int32Array, row: number): void {
  const isOneSpace = end - start === 1 && bytes[start] <= 32;
  if (start >= end || isOneSpace) return;
  scanner.scan(bytes, start, end);
  sumScannedWords(prints, row);
}

function sumScannedWords(prints: Int32Array, row: number): void {
  const { words, count } = scanner;
  let sum = 0;
  let otherSum = 0;
  for (let index = 0; index < count; index++) {
    const word = words[index];
    sum = (sum + word) | 0;
    otherSum = (otherSum + Math.imul(word, word >>> 9)) | 0;
  }
  prints[row + CHUNK.words] = (prints[row + CHUNK.words] + sum) | 0;
  prints[row + CHUNK.words + 1] = (prints[row + CHUNK.words + 1] + otherSum) | 0;
}

function printChunk(
  text: string,
  { start, end, record }: ChunkStretch,
  bytes: Uint8Array,
  prints: Int32Array,
  row: number,
): void {
  bits[0] = hashBytes(bytes);
  prints[row + CHUNK.exact] = halves[0];
  prints[row + CHUNK.exact + 1] = halves[1];
  prints[row + CHUNK.start] = start;
  prints[row + CHUNK.length] = record?.standsIn ? 0 : text.slice(start, end).trim().length;
}

function printScannedStatement(statement: StatementStretch, prints: Int32Array, row: number): void {
  const { words, count, beforeQuote } = scanner;
  const quoted = countContentWords(words, beforeQuote);
  reduceWords(words, count, reduced);
  prints[row + STATEMENT.exact] = mix(scanner.exact[0]);
  prints[row + STATEMENT.exact + 1] = mix(reduced[RESULT.inOrder]);
  prints[row + STATEMENT.frame] = mix(reduced[RESULT.frame]);
  prints[row + STATEMENT.chunk] = statement.chunk;
  prints[row + STATEMENT.length] = statement.kind === 'heading' ? 0 : statement.end - statement.start;
  sketch(words, reduced[RESULT.contentWords], quoted, prints, row);
  prints[row + STATEMENT.length] |= reduced[RESULT.holdsNumber] * HOLDS_NUMBER;
}
