import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DedupError, messageOf } from '../model/errors.js';

const FLUSH_SIZE = 1024 * 1024;

/** A file that appears whole on commit, or not at all. Until then it is a hidden draft beside its place. */
export class AtomicFile {
  private readonly draft: string;
  private descriptor: number | undefined;
  private pending = '';

  constructor(readonly path: string) {
    this.draft = join(dirname(path), `.${basename(path)}.${randomBytes(4).toString('hex')}.tmp`);
    this.attempt(() => {
      mkdirSync(dirname(path), { recursive: true });
      this.descriptor = openSync(this.draft, 'wx');
    });
  }

  write(content: string | Uint8Array): void {
    if (typeof content === 'string') {
      this.pending += content;
      if (this.pending.length >= FLUSH_SIZE) this.flush();
    } else {
      this.flush();
      this.attempt(() => writeFileSync(this.descriptor as number, content));
    }
  }

  commit(): void {
    this.flush();
    this.attempt(() => {
      fsyncSync(this.descriptor as number);
      this.close();
      renameSync(this.draft, this.path);
    });
  }

  /** Harmless after a commit, so it belongs in a `finally`. */
  discard(): void {
    this.close();
    rmSync(this.draft, { force: true });
  }

  private flush(): void {
    if (this.pending === '') return;
    const text = this.pending;
    this.pending = '';
    this.attempt(() => writeFileSync(this.descriptor as number, text));
  }

  private close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      if (this.descriptor !== undefined) this.discard();
      throw new DedupError(`Could not write ${this.path}: ${messageOf(error)}`);
    }
  }
}

export function writeAtomically(path: string, pieces: Iterable<string | Uint8Array>): void {
  const file = new AtomicFile(path);
  try {
    for (const piece of pieces) file.write(piece);
    file.commit();
  } finally {
    file.discard();
  }
}
