import { Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import { numberClasses } from './duplicates.js';

/** Chunks as runs of statements, where statements that are duplicates or variants of one another count as the same. */
export class Meanings {
  readonly statements: Groups;
  private readonly starts: Uint32Array;

  constructor(
    private readonly corpus: PrintedCorpus,
    sameMeaning: Uint32Array,
  ) {
    const { classOf, count } = numberClasses(sameMeaning);
    this.statements = new Groups({ classOf: corpus.textOf.map((text) => classOf[text]), count });
    const { chunkOf, documentOfChunk } = corpus;
    this.starts = new Uint32Array(documentOfChunk.length + 1);
    for (let chunk = 0, statement = 0; chunk < this.starts.length; chunk++) {
      while (statement < chunkOf.length && chunkOf[statement] < chunk) statement++;
      this.starts[chunk] = statement;
    }
  }

  of(statement: number): number {
    return this.statements.classOf[statement];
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
