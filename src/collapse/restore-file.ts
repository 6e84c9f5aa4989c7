import { createHash } from 'node:crypto';
import { constants, copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DedupError, messageOf } from '../model/errors.js';
import { byteBlocks } from '../read/exports/file-blocks.js';
import { fileLines } from '../read/exports/json-lines.js';
import { parseJson, valueAt } from '../read/exports/values.js';
import { AtomicFile } from '../state/atomic-file.js';
import { RESTORE_SUFFIX } from '../state/outputs.js';
import { SCHEMA_VERSION } from './note.js';

/**
 * A restore file is JSON Lines: a Header, one Step for each original line, and a Trailer.
 * A string is a line that was removed, and `bytes` one that was not UTF-8, in base64.
 */
export type Step = string | { bytes: string } | Splice;

/** Makes the next collapsed record the original again: `before`, its start, `middle`, its end, `after`. */
type Splice = [before: string, startLength: number, middle: string, endLength: number, after: string];

interface Header {
  format: typeof FORMAT;
  schemaVersion: number;
  encoding: string;
}

/** SHA-256 of the collapsed file, and of the restore file before this line. */
interface Trailer {
  collapsed: string;
  steps: string;
}

export const FORMAT = 'dedup-restore';
const BATCH_SIZE = 256 * 1024;

export function restorePathOf(collapsed: string): string {
  return collapsed + RESTORE_SUFFIX;
}

/** Two files can't be replaced at once, so the old restore file is kept here until its collapsed file has gone. */
function sparePathOf(collapsed: string): string {
  return join(dirname(collapsed), `.${basename(collapsed)}.spare${RESTORE_SUFFIX}`);
}

/** The one beside the collapsed file, unless a run was killed after it had replaced only that. */
export function findRestoreFile(collapsed: string): string {
  const [usual, spare] = [restorePathOf(collapsed), sparePathOf(collapsed)];
  if (!existsSync(spare) || !existsSync(collapsed)) return usual;
  const hash = createHash('sha256');
  for (const block of byteBlocks(collapsed)) hash.update(block);
  let last: string | Buffer = '';
  for (const line of fileLines(spare)) last = line;
  return valueAt(parseJson(String(last)), ['collapsed']) === hash.digest('hex') ? spare : usual;
}

/** `record` is the JSON in `line`, which may also have a byte order mark, spaces and a line end. */
function spliceBetween(line: string, record: string, collapsed: string): Splice {
  const shortest = Math.min(record.length, collapsed.length);
  let [start, end] = [0, 0];
  while (start < shortest && record.charCodeAt(start) === collapsed.charCodeAt(start)) start++;
  while (
    start + end < shortest &&
    record.charCodeAt(record.length - end - 1) === collapsed.charCodeAt(collapsed.length - end - 1)
  )
    end++;
  const at = line.indexOf('{');
  return [line.slice(0, at), start, record.slice(start, record.length - end), end, line.slice(at + record.length)];
}

export function applySplice([before, start, middle, end, after]: Splice, collapsed: string): string {
  return before + collapsed.slice(0, start) + middle + collapsed.slice(collapsed.length - end) + after;
}

/** An atomic file of lines that knows their hash. */
class HashedFile {
  readonly file: AtomicFile;
  private readonly hash = createHash('sha256');
  private pending = '';

  constructor(path: string) {
    this.file = new AtomicFile(path);
  }

  writeLine(line: string): void {
    this.pending += `${line}\n`;
    if (this.pending.length >= BATCH_SIZE) this.flush();
  }

  digest(): string {
    this.flush();
    return this.hash.digest('hex');
  }

  private flush(): void {
    const bytes = Buffer.from(this.pending);
    this.pending = '';
    this.hash.update(bytes);
    this.file.write(bytes);
  }
}

/** A collapsed file and its restore file, written together. */
export class CollapsedFiles {
  private readonly collapsed: HashedFile;
  private readonly steps: HashedFile;

  constructor(
    private readonly path: string,
    encoding: string,
  ) {
    this.collapsed = new HashedFile(path);
    this.steps = new HashedFile(restorePathOf(path));
    this.steps.writeLine(JSON.stringify({ format: FORMAT, schemaVersion: SCHEMA_VERSION, encoding } satisfies Header));
  }

  keep(line: string, record: string, collapsed: string): void {
    this.collapsed.writeLine(collapsed);
    this.steps.writeLine(JSON.stringify(spliceBetween(line, record, collapsed)));
  }

  remove(line: string | Buffer): void {
    this.steps.writeLine(JSON.stringify(typeof line === 'string' ? line : { bytes: line.toString('base64') }));
  }

  /** Writes all that is left, so that a full disk shows before anything is replaced. */
  finish(): void {
    const trailer: Trailer = { collapsed: this.collapsed.digest(), steps: this.steps.digest() };
    this.steps.file.write(Buffer.from(`${JSON.stringify(trailer)}\n`));
  }

  /** Wherever this is cut short, `findRestoreFile` finds the restore file of the collapsed file that is there. */
  commit(): void {
    const [usual, spare] = [restorePathOf(this.path), sparePathOf(this.path)];
    try {
      if (findRestoreFile(this.path) === spare) renameSync(spare, usual);
      if (existsSync(usual)) copyFileSync(usual, spare, constants.COPYFILE_FICLONE);
    } catch (error) {
      throw new DedupError(`Could not write ${usual}: ${messageOf(error)}`);
    }
    this.steps.file.commit();
    this.collapsed.file.commit();
    rmSync(spare, { force: true });
  }

  discard(): void {
    this.collapsed.file.discard();
    this.steps.file.discard();
  }
}
