import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Input, Skipped } from '../../model/audit.js';
import { LIMITS } from '../../model/limits.js';
import type { Settings } from '../../model/settings.js';
import { exportOptions } from '../../read/exports/options.js';
import { isArchive } from '../../read/file-types.js';
import { type FoundFile, systemReason } from '../../read/find-files.js';
import { formatOf } from '../../read/formats.js';
import { isSidecar, readSidecar, surroundingsOf } from '../../read/surroundings.js';
import type { PackStore } from '../../state/pack-store.js';
import { hashFile, hashText } from '../../text/hash.js';
import { codeVersion } from './code-version.js';
import type { Fault, FileJob, Job, Outcome, PageCount } from './jobs.js';
import { readSettings, type Threads } from './threads.js';

const RANGE_BYTES = 2 * 1024 * 1024;
const TASK_BYTES = 128 * 1024;
const FILE_OVERHEAD_BYTES = 1024;
/** A PDF takes this many times as long as text of its size, and more. */
const PDF_WEIGHT = 16;
/** These may go better next time, so they are not cached. */
const PASSING_FAULTS: Skipped['code'][] = ['timeout', 'unreadable'];

type FileReading = Outcome & { packs: number[] };

export interface ReadFile extends Input {
  named: boolean;
  /** In the extraction cache. Files with the same bytes share it. */
  key: string;
  reading: FileReading;
}

export interface ReadListener {
  onFile(): void;
  /** After each page that character recognition has read. */
  onPage?(page: PageCount & { file: string }): void;
}

interface Piece {
  file: string;
  job: Job;
  weight: number;
  packs: number[];
  outcome?: Outcome;
  whenDone(): void;
}

/** Reads the files whose content is not in the store yet. Each is saved as it ends, so a killed run keeps its work. */
export class FileReader {
  private readonly files: ReadFile[] = [];
  private readonly readings = new Map<string, FileReading>();
  private readonly settingsKey: string;

  constructor(
    private readonly store: PackStore,
    private readonly threads: Threads,
    private readonly settings: Settings,
    private readonly listener: ReadListener,
  ) {
    this.settingsKey = hashText(codeVersion() + JSON.stringify(readSettings(settings)));
  }

  async read(found: FoundFile[]): Promise<ReadFile[]> {
    await this.threads.share(this.tasks(found), async (pieces) => {
      const jobs = pieces.map(({ job }) => job);
      const running = this.threads.run(jobs, {
        packs: (job, packs) => pieces[job].packs.push(...this.store.add(packs)),
        page: (job, count) => this.listener.onPage?.({ file: pieces[job].file, ...count }),
        finished: (job, outcome) => {
          pieces[job].outcome = outcome;
          pieces[job].whenDone();
        },
      });
      // What was read before is saved once the thread is busy again.
      await setImmediate()
        .then(() => this.store.save())
        .finally(() => running);
    });
    this.store.save();
    return this.files;
  }

  /** Small files travel together. Files are hashed as threads ask for work, so that both go on at once. */
  private async *tasks(found: FoundFile[]): AsyncIterable<Piece[]> {
    let task: Piece[] = [];
    let weight = 0;
    for (const file of found) {
      for (const piece of await this.piecesOf(file)) {
        task.push(piece);
        weight += piece.weight;
        if (weight < TASK_BYTES) continue;
        yield task;
        [task, weight] = [[], 0];
      }
    }
    if (task.length > 0) yield task;
  }

  /** None where the file needs no reading. */
  private async piecesOf(found: FoundFile): Promise<Piece[]> {
    const { path, absolute, kind, named } = found;
    const file: ReadFile = { path, kind, named, hash: '', key: '', reading: { packs: [], skipped: [], warnings: [] } };
    this.files.push(file);
    let stamp: Stamp;
    try {
      stamp = stampOf(absolute);
      if (kind === 'export' || stamp.size <= LIMITS.documentBytes) file.hash = hashFile(absolute);
    } catch (error) {
      file.reading.skipped.push({ code: 'unreadable', reason: systemReason(error) });
      this.listener.onFile();
      return [];
    }
    const job = this.jobFor(found);
    file.key = `${file.hash}.${formatOf(path)}.${this.keyOf(job)}`;
    const known = this.readings.get(file.key) ?? this.store.reading(file.key);
    file.reading = known ?? file.reading;
    this.readings.set(file.key, file.reading);
    if (known) {
      this.listener.onFile();
      return [];
    }

    const jobs = await split(job, stamp.size);
    const weight = (stamp.size / jobs.length + FILE_OVERHEAD_BYTES) * (formatOf(path) === 'pdf' ? PDF_WEIGHT : 1);
    let open = jobs.length;
    const whenDone = (): void => {
      if (--open === 0) this.finish(file, pieces, hasChanged(absolute, stamp));
    };
    const pieces = jobs.map((part): Piece => ({ file: path, job: part, weight, packs: [], whenDone }));
    return pieces;
  }

  private jobFor({ path: name, absolute: path, kind }: FoundFile): FileJob {
    const around = surroundingsOf(name, readSidecar(path));
    const encodings = isArchive(path) ? this.settings.encoding : undefined;
    return { kind, path, options: exportOptions(this.settings, name), around, encodings };
  }

  /** All but its bytes on which a file's reading depends. That is seldom its name, so that a rename costs nothing. */
  private keyOf({ path, options: { name, ...options }, around, encodings }: FileJob): string {
    const ofArchive = encodings === undefined ? undefined : [name, encodings];
    return hashText(JSON.stringify([this.settingsKey, options, around, ofArchive, isSidecar(path)]));
  }

  private finish({ key, reading }: ReadFile, pieces: Piece[], changed: boolean): void {
    const outcomes = pieces.map(({ outcome }) => outcome as Outcome);
    const skipped = outcomes.flatMap((outcome) => outcome.skipped);
    if (changed) skipped.unshift({ code: 'unreadable', reason: 'it changed while it was read; run again' });
    const fatal = skipped.find(isOfWholeFile);
    // Only JSON Lines is read in pieces, and they agree in the rest.
    Object.assign(reading, outcomes[0]);
    reading.skipped = fatal ? [fatal] : skipped;
    reading.warnings = [...new Set(outcomes.flatMap((outcome) => outcome.warnings))];
    reading.packs = fatal || reading.notAnExport ? [] : pieces.flatMap(({ packs }) => packs);
    if (!reading.skipped.some(({ code }) => PASSING_FAULTS.includes(code))) this.store.addReading(key, reading);
    this.listener.onFile();
  }
}

const isOfWholeFile = ({ code, member }: Fault): boolean =>
  code !== 'bad-record' && code !== 'incomplete' && member === undefined;

async function split(job: FileJob, size: number): Promise<FileJob[]> {
  if (job.kind === 'document' || size <= RANGE_BYTES) return [job];
  const { splitExport } = await import('../../read/exports/read-export.js');
  // Whatever keeps it from being split is met again, and reported, when it is read whole.
  const ranges = await splitExport(job.path, job.options, RANGE_BYTES).catch(() => undefined);
  return ranges?.length ? ranges.map((range) => ({ ...job, range })) : [job];
}

interface Stamp {
  size: number;
  modified: number;
}

function stampOf(path: string): Stamp {
  const { size, mtimeMs } = statSync(path);
  return { size, modified: mtimeMs };
}

function hasChanged(path: string, before: Stamp): boolean {
  const now = statSync(path, { throwIfNoEntry: false });
  return now?.size !== before.size || now.mtimeMs !== before.modified;
}
