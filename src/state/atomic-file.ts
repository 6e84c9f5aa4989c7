import { randomBytes } from 'node:crypto';
import { closeSync, fchmodSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DedupError, messageOf } from '../model/errors.js';
import { removeLeftovers } from './leftovers.js';

const FLUSH_SIZE = 1024 * 1024;
const DRAFTS = /^\..+\.dedup-(\d+)-[0-9a-f]{8}\.tmp$/;

/**
 * A file that appears whole on commit, or not at all. Until then it is a hidden draft beside its place.
 * A file that it replaces keeps its permissions.
 */
export class AtomicFile {
  private readonly draft: string;
  private descriptor: number | undefined;
  private pending = '';

  constructor(readonly path: string) {
    this.draft = join(dirname(path), `.${basename(path)}.dedup-${process.pid}-${randomBytes(4).toString('hex')}.tmp`);
    this.attempt(() => {
      mkdirSync(dirname(path), { recursive: true });
      removeLeftovers(dirname(path), DRAFTS);
      const mode = statSync(path, { throwIfNoEntry: false })?.mode;
      this.descriptor = openSync(this.draft, 'wx', mode);
      // The umask may have narrowed it.
      if (mode !== undefined) fchmodSync(this.descriptor, mode & 0o777);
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
