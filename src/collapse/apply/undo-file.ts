import { createHash } from 'node:crypto';
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DedupError } from '../../model/errors.js';
import { fileLines } from '../../read/exports/json-lines.js';
import { isObject, parseJson } from '../../read/exports/values.js';
import { AtomicFile } from '../../state/atomic-file.js';
import { RESTORE_SUFFIX } from '../../state/outputs.js';
import type { StoredRecord, WholeRecord } from '../../stores/store.js';
import { refuseNewerVersion, SCHEMA_VERSION } from '../note.js';

/**
 * What one `apply` replaced, as JSON Lines: a Header, an entry for each record, and the SHA-256 of those lines.
 * The files stand beside the collapsed file and are numbered, since people write each collapse under the same name.
 */
export interface UndoEntry {
  id: string;
  /** None for a new record. It is whole where its vector is lost. */
  before?: StoredRecord | WholeRecord;
  /** The hash of its content after the apply. None for a deleted record. */
  after?: string;
}

interface Header {
  format: typeof FORMAT;
  schemaVersion: number;
  store: string;
  /** A hash of the plan. */
  plan: string;
  textField?: string;
}

export interface UndoFile extends Header {
  path: string;
}

const FORMAT = 'dedup-undo';
const ENDING = /^\.store-(\d+)(\.undone)?\.restore$/;

function numbered(collapsed: string): { path: string; number: number; isUndone: boolean }[] {
  const [folder, start] = [dirname(collapsed), basename(collapsed)];
  const files = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const match = name.startsWith(start) ? ENDING.exec(name.slice(start.length)) : null;
    return match ? [{ path: join(folder, name), number: Number(match[1]), isUndone: match[2] !== undefined }] : [];
  });
  return files.sort((a, b) => b.number - a.number);
}

/** Those of a collapsed file that have not been undone, the latest first. */
export function undoFilesOf(collapsed: string): UndoFile[] {
  return numbered(collapsed).flatMap(({ path, isUndone }) => (isUndone ? [] : (openUndoFile(path) ?? damaged(path))));
}

export function nextUndoPath(collapsed: string): string {
  return `${collapsed}.store-${(numbered(collapsed)[0]?.number ?? 0) + 1}${RESTORE_SUFFIX}`;
}

/** Undefined for any other file. */
export function openUndoFile(path: string): UndoFile | undefined {
  const [first = ''] = fileLines(path);
  const header = parseJson(String(first));
  if (!isObject(header) || header.format !== FORMAT) return undefined;
  refuseNewerVersion(header.schemaVersion, path);
  return { ...(header as unknown as Header), path };
}

export function markUndone(path: string): void {
  const undone = path.replace(/(\.store-\d+)(\.restore)$/, '$1.undone$2');
  if (undone !== path) renameSync(path, undone);
}

/** The file is checked whole before its first entry is given. */
export function undoEntries(path: string): Iterable<UndoEntry> {
  const hash = createHash('sha256');
  let last: string | Buffer = '';
  for (const line of fileLines(path)) {
    hash.update(last);
    last = line;
  }
  if (parseJson(String(last)) !== hash.digest('hex')) damaged(path);
  return {
    *[Symbol.iterator]() {
      for (const line of fileLines(path)) if (String(line).startsWith('{"id":')) yield JSON.parse(String(line));
    },
  };
}

function damaged(path: string): never {
  throw new DedupError(`${path} is damaged or cut short. Use a whole copy of it.`);
}

export async function writeUndoFile(
  { path, ...facts }: Omit<UndoFile, 'format' | 'schemaVersion'>,
  entries: AsyncIterable<UndoEntry>,
): Promise<void> {
  const file = new AtomicFile(path);
  const hash = createHash('sha256');
  const write = (value: unknown): void => {
    const line = `${JSON.stringify(value)}\n`;
    hash.update(line);
    file.write(line);
  };
  try {
    write({ format: FORMAT, schemaVersion: SCHEMA_VERSION, ...facts } satisfies Header);
    for await (const { id, before, after } of entries) write({ id, before, after });
    file.write(`"${hash.digest('hex')}"\n`);
    file.commit();
  } finally {
    file.discard();
  }
}
