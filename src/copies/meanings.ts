import type { PrintedCorpus } from '../match/printed-corpus.js';

/**
 * Chunks as runs of statements, where statements that are duplicates or variants of one another count as the same.
 * A meaning has the number of its lowest text.
 */
export class Meanings {
  /** The statements of the few meanings that have several texts. */
  private readonly merged = new Map<number, number[]>();
  /** By text: how far below it its meaning lies. Nearly all stay 0, and so take no memory. */
  private readonly below: Uint32Array;
  private readonly starts: Uint32Array;

  /** `sameMeaning` holds pairs of a text and its meaning, each once and in any order. */
  constructor(
    private readonly corpus: PrintedCorpus,
    sameMeaning: [text: number, meaning: number][],
  ) {
    const { byText, chunkOf, documentOfChunk } = corpus;
    this.below = new Uint32Array(corpus.textCount);
    for (const [text, meaning] of sameMeaning.toSorted(([a], [b]) => a - b)) {
      if (meaning === text) continue;
      this.below[text] = text - meaning;
      const statements = this.merged.get(meaning) ?? [...byText.members(meaning)];
      for (const statement of byText.members(text)) statements.push(statement);
      this.merged.set(meaning, statements);
    }
    this.starts = new Uint32Array(documentOfChunk.length + 1);
    for (let chunk = 0, statement = 0; chunk < this.starts.length; chunk++) {
      while (statement < chunkOf.length && chunkOf[statement] < chunk) statement++;
      this.starts[chunk] = statement;
    }
  }

  of(statement: number): number {
    const text = this.corpus.textOf[statement];
    return text - this.below[text];
  }

  /** In no particular order. */
  statements(meaning: number): Iterable<number> {
    return this.merged.get(meaning) ?? this.corpus.byText.members(meaning);
  }

  frequency(meaning: number): number {
    return this.merged.get(meaning)?.length ?? this.corpus.byText.size(meaning);
  }

  /** A chunk's first statement, behind the headings above it. */
  start(chunk: number): number {
    let statement = this.starts[chunk];
    while (statement < this.end(chunk) && this.corpus.lengthOf[statement] === 0) statement++;
    return statement;
  }

  end(chunk: number): number {
    return this.starts[chunk + 1];
  }

  /** Whether `length` statements from `a` on mean what those from `b` on do. */
  runsAreEqual(a: number, b: number, length: number): boolean {
    for (let offset = 0; offset < length; offset++) if (this.of(a + offset) !== this.of(b + offset)) return false;
    return true;
  }
}
