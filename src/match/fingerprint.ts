import type { ChunkStretch, Layout, StatementStretch } from '../model/layout.js';
import { hashTextToBits } from '../text/hash.js';
import { CHUNK, mix, STATEMENT } from './prints.js';
import { Scanner } from './scanner.js';
import { sketch } from './sketch.js';
import { MASKED, STOP_WORD, Vocabulary } from './vocabulary.js';

const scanner = new Scanner();
let knownWords: Vocabulary | undefined;
const bits = new BigUint64Array(1);
const halves = new Int32Array(bits.buffer);

/** The fingerprints of the documents' chunks, followed by those of their statements. */
export function fingerprint(layouts: Layout[]): Int32Array {
  const chunkCount = layouts.reduce((sum, { chunks }) => sum + chunks.length, 0);
  const statementCount = layouts.reduce((sum, { statements }) => sum + statements.length, 0);
  const prints = new Int32Array(chunkCount * CHUNK.width + statementCount * STATEMENT.width);
  let chunkRow = 0;
  let statementRow = chunkCount * CHUNK.width;
  for (const { text, chunks, statements } of layouts) {
    let next = 0;
    chunks.forEach((chunk, index) => {
      // A chunk's words are summed from its statements and the gaps between them, so that most text is scanned once.
      let summedTo = chunk.start;
      for (; next < statements.length && statements[next].chunk <= index; next++) {
        const statement = statements[next];
        const isInside = statement.start >= summedTo && statement.end <= chunk.end;
        if (isInside) sumGap(text, summedTo, statement.start, prints, chunkRow);
        scanner.scan(text, statement.start, statement.end);
        if (isInside) {
          sumScannedWords(prints, chunkRow);
          summedTo = statement.end;
        }
        printScannedStatement(statement, prints, statementRow);
        statementRow += STATEMENT.width;
      }
      sumGap(text, summedTo, chunk.end, prints, chunkRow);
      printChunk(text, chunk, prints, chunkRow);
      chunkRow += CHUNK.width;
    });
  }
  return prints;
}

function sumGap(text: string, start: number, end: number, prints: Int32Array, row: number): void {
  if (start >= end) return;
  scanner.scan(text, start, end);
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
  prints[row + CHUNK.words] += sum;
  prints[row + CHUNK.words + 1] += otherSum;
}

function printChunk(text: string, { start, end }: ChunkStretch, prints: Int32Array, row: number): void {
  const own = text.slice(start, end);
  bits[0] = hashTextToBits(own);
  prints[row + CHUNK.exact] = halves[0];
  prints[row + CHUNK.exact + 1] = halves[1];
  prints[row + CHUNK.start] = start;
  prints[row + CHUNK.length] = own.trim().length;
}

/** Overwrites the scanner's words with the content words among them. */
function printScannedStatement(statement: StatementStretch, prints: Int32Array, row: number): void {
  knownWords ??= new Vocabulary();
  const vocabulary = knownWords;
  const { words, count, beforeQuote } = scanner;
  let frame = 1;
  let content = 0;
  let quoted = 0;
  for (let index = 0; index < count; index++) {
    if (index === beforeQuote) quoted = content;
    const word = words[index];
    const meaning = word & 1 ? MASKED : vocabulary.lookUp(word);
    if (meaning === MASKED) continue;
    frame = Math.imul((frame << 5) | (frame >>> 27), 0x2c9277b5) ^ (meaning === STOP_WORD ? word : meaning);
    if (meaning !== STOP_WORD) words[content++] = meaning;
  }
  prints[row + STATEMENT.exact] = mix(scanner.exactHigh);
  prints[row + STATEMENT.exact + 1] = mix(scanner.exactLow);
  prints[row + STATEMENT.frame] = mix(frame);
  prints[row + STATEMENT.chunk] = statement.chunk;
  prints[row + STATEMENT.length] = statement.kind === 'heading' ? 0 : statement.end - statement.start;
  sketch(words, content, quoted, prints, row);
}
