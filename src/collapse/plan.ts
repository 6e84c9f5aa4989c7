import { existsSync, realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import type { Audit } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import { withoutLabel } from '../read/exports/label.js';
import type { AtomicFile } from '../state/atomic-file.js';
import type { Snapshot } from '../stores/snapshot.js';
import { settingFor } from '../text/globs.js';
import { hashText } from '../text/hash.js';
import type { Destination } from './destination.js';
import { objectOf } from './json-edit.js';
import { type Check, type PlanCounts, PlanFiles } from './plan-files.js';
import { chunkHash, looseText, type PreviousRecord, readPrevious, restHash, vectorHash } from './previous.js';
import { idText } from './record-id.js';
import { contentHash, partsOf, type RecordParts } from './record-parts.js';

export { type PlanCounts, planPaths } from './plan-files.js';

interface PlanOptions {
  output: string;
  plan?: string;
  previous?: string;
}

/** What a plan starts from. */
interface Start {
  records: Map<string, PreviousRecord>;
  store?: Snapshot;
  /** Its number among the audit's inputs, or -1. */
  input: number;
  textField?: string;
}

/** The plan that the options ask for: from the audited store, else from `previous`, else from an empty store. */
export async function startPlan(audit: Audit, destination: Destination, options: PlanOptions): Promise<Plan | undefined> {
  if (options.plan === undefined) return undefined;
  const [store, second] = destination.stores;
  if (second) throw new DedupError('A plan is for one store, and the audit read several. Audit each by itself.');
  const { folder, settings } = audit.overview;
  const path = store?.absolute ?? options.previous;
  const real = path && realpathSync(path);
  const inputs = audit.inputs();
  const isStart = (file: string): boolean => existsSync(file) && realpathSync(file) === real;
  const input = inputs.findIndex((file) => file.kind === 'export' && isStart(resolve(folder, file.path)));
  const textField = settingFor(settings.textField, (inputs[input] ?? inputs[0]).path);
  const fields = { textField, sourceField: settings.sourceField };
  const records = path === undefined ? new Map() : await readPrevious(path, store?.address.name ?? path, fields);
  const plan = new Plan(audit, { records, store, input, textField }, options.plan, options.output);
  if (store && options.previous !== undefined)
    plan.warnings.push('--previous is not used: the plan starts from the audited store');
  return plan;
}

/** What brings a store from what it has to the collapsed file that is being written. */
export class Plan {
  readonly counts: PlanCounts = { upserts: 0, updates: 0, deletes: 0 };
  readonly warnings: string[] = [];
  private readonly files: PlanFiles;
  private readonly written = new Set<string>();
  /** Those that the plan leaves as they are, and whether each stands for other wordings too. */
  private readonly unchanged: [PreviousRecord, hasVariations: boolean][] = [];
  private byText?: Map<string, PreviousRecord>;

  constructor(
    private readonly audit: Audit,
    private readonly start: Start,
    private readonly folder: string,
    private readonly output: string,
  ) {
    this.files = new PlanFiles(folder);
  }

  add(record: string): void {
    const parts = partsOf(record, this.start.textField);
    const id = idText(parts.id as string);
    if (this.written.has(id)) {
      throw new DedupError(`Two records have the id ${parts.id}, and a plan goes by ids. Make them unique in the export.`);
    }
    this.written.add(id);
    const before = this.start.records.get(id);
    if (!before || !this.differsOnlyInMetadata(before, parts)) {
      this.write('upserts', record, { ...(before ? this.checkOf(before) : { id }), vectorFrom: this.vectorFor(parts, before) });
    } else if (before.content === contentHash(parts)) {
      this.unchanged.push([before, parts.metadata.includes('variations"')]);
    } else {
      const lists = parts.keyLists.map(({ key, value }): [string, string] => [key, value]);
      this.write('updates', objectOf([['id', before.id], ['metadata', parts.metadata], ...lists]), this.checkOf(before));
    }
  }

  finish(): AtomicFile[] {
    const { records, store, textField } = this.start;
    const absent = [...records].filter(([id]) => !this.written.has(id)).map(([, record]) => record);
    const deleted = this.deletable(absent);
    for (const record of deleted) this.write('deletes', `{"id":${record.id}}`, this.checkOf(record));
    if (deleted.length < absent.length) {
      this.warnings.push(
        `records that the audit did not read, and that the plan leaves alone: ${absent.length - deleted.length}`,
      );
    }
    const strays = store ? this.countStrays() : 0;
    if (strays > 0) this.warnings.push(`records that stay, though the audited file of their name has no such chunk: ${strays}`);
    // A copy whose document the survivor lists already changes no note. That survivor must still be there when it goes.
    const deletedTexts = new Set(deleted.map((record) => record.looseText));
    for (const [record, hasVariations] of deleted.length > 0 ? this.unchanged : []) {
      if (hasVariations || deletedTexts.has(record.looseText)) this.writeCheck({ ...this.checkOf(record), stays: true });
    }
    const output = relative(this.folder, this.output).replaceAll(sep, '/');
    return this.files.finish({ output, store: store?.address.name, textField });
  }

  discard(): void {
    this.files.discard();
  }

  /** Whether the plan deletes only what the audit has read. */
  get startsFromStore(): boolean {
    return this.start.store !== undefined;
  }

  /** A dump has fields and vectors that a file's chunk lacks. They are no reason to embed it again. */
  private differsOnlyInMetadata(before: PreviousRecord, after: RecordParts): boolean {
    const [rest, vector] = [restHash(after), vectorHash(after)];
    const hasOtherFields = rest !== '' && rest !== before.rest;
    if (hasOtherFields && this.start.store) {
      throw new DedupError(
        `The plan would change the columns of record ${before.id}. A column can't hold a --merge-field's list.`,
      );
    }
    const hasOtherVector = vector !== '' && before.vector !== '' && vector !== before.vector;
    return !hasOtherFields && !hasOtherVector && before.content.startsWith(hashText(after.text ?? ''));
  }

  private vectorFor({ text, metadata }: RecordParts, before: PreviousRecord | undefined): string | undefined {
    if (text === undefined || this.start.records.size === 0) return undefined;
    const hash = hashText(withoutLabel(text, { dedup: metadata }));
    this.byText ??= new Map(Array.from(this.start.records.values(), (record) => [record.text, record]));
    const source = before?.text === hash ? before : this.byText.get(hash);
    return source && idText(source.id);
  }

  /** Those that the audit read. The last collapse's own records go too, since that is how a document is deleted. */
  private deletable(absent: PreviousRecord[]): PreviousRecord[] {
    const { store, input } = this.start;
    const isOurs = ({ hasNote }: PreviousRecord): boolean => hasNote && !store;
    if (absent.every(isOurs)) return absent;
    const read = new Set<number | string>();
    for (const { record, place, text, metadata } of this.audit.chunks()) {
      if (input < 0) read.add(chunkHash({ document: place.document, text, metadata }));
      else if (record?.input === input) read.add(record.number);
    }
    return absent.filter((record) => isOurs(record) || read.has(input < 0 ? (record.chunk ?? '') : record.number));
  }

  /** A file beside the store may be newer than the store's records of it, or older, or split in other places. */
  private countStrays(): number {
    const files = new Set(this.audit.inputs().flatMap(({ kind, path }) => (kind === 'export' ? [] : [path])));
    if (files.size === 0) return 0;
    const inFiles = new Set<string>();
    const inStore: string[] = [];
    for (const { record, place, text } of this.audit.chunks()) {
      if (!files.has(place.document)) continue;
      const key = hashText(`${place.document}\n${looseText(text)}`);
      if (record?.input === this.start.input) inStore.push(key);
      else inFiles.add(key);
    }
    return inStore.filter((key) => !inFiles.has(key)).length;
  }

  private checkOf({ id, content, rest }: PreviousRecord): Check {
    return { id: idText(id), before: this.start.store ? content + rest : content };
  }

  private write(list: keyof PlanCounts, line: string, check: Check): void {
    this.counts[list]++;
    this.files.write(list, line);
    this.writeCheck(check);
  }

  private writeCheck(check: Check): void {
    this.files.write('checks', JSON.stringify(check));
  }
}
