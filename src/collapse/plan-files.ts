import { createHash, type Hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DedupError } from '../model/errors.js';
import { byteBlocks } from '../read/exports/file-blocks.js';
import { fileLines } from '../read/exports/json-lines.js';
import { isObject, parseJson } from '../read/exports/values.js';
import { AtomicFile } from '../state/atomic-file.js';
import { PLAN_MARKER } from '../state/outputs.js';
import { refuseNewerVersion, SCHEMA_VERSION } from './note.js';

export interface PlanCounts {
  upserts: number;
  updates: number;
  deletes: number;
}

/** A line of checks.jsonl: what `apply` must find in the store. */
export interface Check {
  id: string;
  /** The hash of the record's content and, after the audit of a store, of its other columns. None for a new record. */
  before?: string;
  /** The record whose vector fits this one's text. */
  vectorFrom?: string;
  /** It stays as it is, and stands for a copy that is deleted. */
  stays?: true;
}

/** What plan.json says. */
export interface Manifest {
  schemaVersion: number;
  /** The collapsed file, from the plan's folder. */
  output: string;
  /** The store that was audited, if one was. */
  store?: string;
  textField?: string;
  /** SHA-256 of each list. Half of one plan with half of another could delete the last copy of a text. */
  hashes: Record<List, string>;
}

const LISTS = ['upserts', 'updates', 'deletes', 'checks'] as const;
const MANIFEST = 'plan.json';
type List = (typeof LISTS)[number];

const pathOf = (folder: string, list: List): string => join(folder, `${list}.jsonl`);

export function planPaths(folder: string): string[] {
  return [...LISTS.map((list) => pathOf(folder, list)), join(folder, MANIFEST), join(folder, PLAN_MARKER)];
}

export class PlanFiles {
  private readonly files = new Map<string, AtomicFile>();
  private readonly hashes = new Map<List, Hash>(LISTS.map((list) => [list, createHash('sha256')]));

  constructor(private readonly folder: string) {}

  write(list: List, line: string): void {
    this.file(pathOf(this.folder, list)).write(`${line}\n`);
    this.hashes.get(list)?.update(`${line}\n`);
  }

  /** Every file is written, also when empty, so that none is left from an earlier plan. The marker keeps them out of audits. */
  finish(facts: Omit<Manifest, 'schemaVersion' | 'hashes'>): AtomicFile[] {
    const hashes = Object.fromEntries(Array.from(this.hashes, ([list, hash]) => [list, hash.digest('hex')]));
    this.file(join(this.folder, PLAN_MARKER)).write(`${JSON.stringify({ schemaVersion: SCHEMA_VERSION })}\n`);
    this.file(join(this.folder, MANIFEST)).write(`${JSON.stringify({ schemaVersion: SCHEMA_VERSION, ...facts, hashes })}\n`);
    return planPaths(this.folder)
      .reverse()
      .map((path) => this.file(path));
  }

  discard(): void {
    for (const file of this.files.values()) file.discard();
  }

  private file(path: string): AtomicFile {
    const file = this.files.get(path) ?? new AtomicFile(path);
    this.files.set(path, file);
    return file;
  }
}

/** Checks the whole plan against it first. */
export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  const manifest = existsSync(path) ? parseJson(readFileSync(path, 'utf8')) : undefined;
  if (!isObject(manifest) || !isObject(manifest.hashes) || typeof manifest.output !== 'string') {
    throw new DedupError(`There is no ${MANIFEST} in ${folder}. Write the plan with dedup collapse --plan.`);
  }
  refuseNewerVersion(manifest.schemaVersion, path);
  for (const list of LISTS) {
    const hash = createHash('sha256');
    if (existsSync(pathOf(folder, list))) for (const block of byteBlocks(pathOf(folder, list))) hash.update(block);
    if (hash.digest('hex') === manifest.hashes[list]) continue;
    throw new DedupError(`${pathOf(folder, list)} was changed, or belongs to another plan. Run dedup collapse again.`);
  }
  return manifest as unknown as Manifest;
}

export function* planLines(folder: string, list: List): Iterable<string> {
  if (existsSync(pathOf(folder, list))) for (const line of fileLines(pathOf(folder, list))) yield String(line).trim();
}
