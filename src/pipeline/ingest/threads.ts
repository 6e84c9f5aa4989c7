import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import type Tinypool from 'tinypool';
import { messageOf } from '../../model/errors.js';
import type { Pack } from '../../model/layout.js';
import { PACKAGE_ROOT } from '../../model/package-root.js';
import type { Settings } from '../../model/settings.js';
import type { Job, Message, Outcome, PageCount, ReadSettings, Task } from './jobs.js';

const MOST_THREADS_BY_DEFAULT = 8;
const OCR_FOLDER = 'ocr';

export interface Listener {
  /** Called as a job makes them. */
  packs(job: number, packs: Pack[]): void;
  page?(job: number, count: PageCount): void;
  finished(job: number, outcome: Outcome): void;
}

export function threadCount({ threads }: Settings): number {
  return threads ?? Math.min(availableParallelism(), MOST_THREADS_BY_DEFAULT);
}

export function readSettings({ chunker, chunkSize, overlap, scopeField, ocr }: Settings): ReadSettings {
  return { chunker, chunkSize, overlap, scopeField, ocr };
}

/** Worker threads, started with the first job. A job that hangs or crashes its thread costs that job alone. */
export class Threads {
  readonly count: number;
  private pool: Promise<Tinypool> | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly state: string,
  ) {
    this.count = threadCount(settings);
  }

  /** Works through `items` with one lane a thread, taking the next only when a lane is free. */
  async share<T>(items: AsyncIterable<T> | Iterable<T>, work: (item: T) => Promise<void>): Promise<void> {
    const queue = (async function* () {
      yield* items;
    })();
    const lane = async (): Promise<void> => {
      for await (const item of queue) await work(item);
    };
    const lanes = await Promise.allSettled(Array.from({ length: this.count }, lane));
    for (const result of lanes) if (result.status === 'rejected') throw result.reason;
  }

  async run(jobs: Job[], listener: Listener): Promise<void> {
    for (let next = 0; next < jobs.length; ) next = await this.runFrom(next, jobs, listener);
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  /** Returns the first job that has not finished, which follows the one that failed. */
  private async runFrom(first: number, jobs: Job[], listener: Listener): Promise<number> {
    const pool = await this.start();
    const { port1: inbox, port2: port } = new MessageChannel();
    const stop = new AbortController();
    // The clock starts again with each message, so a long export or scan only has to keep moving.
    const timer = setTimeout(() => stop.abort(), this.settings.fileTimeout * 1000);
    let current = first;
    let ownFault: unknown;
    const receive = ({ job, packs, page, outcome }: Message): void => {
      try {
        timer.refresh();
        listener.packs(first + job, packs);
        if (page) listener.page?.(first + job, page);
        if (outcome) listener.finished(current++, outcome);
      } catch (error) {
        ownFault ??= error;
        stop.abort();
      }
    };
    inbox.on('message', receive);

    const task: Task = {
      jobs: jobs.slice(first),
      settings: readSettings(this.settings),
      ocrFolder: join(this.state, OCR_FOLDER),
      port,
    };
    const running = pool.run(task, { transferList: [port], signal: stop.signal });
    const crash = await running.catch((error: unknown) => error);
    for (let mail = receiveMessageOnPort(inbox); mail; mail = receiveMessageOnPort(inbox)) receive(mail.message);
    clearTimeout(timer);
    inbox.close();
    if (ownFault) throw ownFault;
    if (current < jobs.length) listener.finished(current++, this.failure(crash, stop.signal.aborted));
    return current;
  }

  private failure(crash: unknown, timedOut: boolean): Outcome {
    const { fileTimeout } = this.settings;
    const skipped = timedOut
      ? ({ code: 'timeout', reason: `not read within ${fileTimeout} s; raise --file-timeout if it is sound` } as const)
      : ({ code: 'unreadable', reason: `its reader stopped (${messageOf(crash).split('\n')[0]})` } as const);
    return { skipped: [skipped], warnings: [] };
  }

  /** More threads start as there is work for them. */
  start(atOnce = 0): Promise<Tinypool> {
    this.pool ??= this.openPool(atOnce);
    return this.pool;
  }

  private async openPool(atOnce: number): Promise<Tinypool> {
    const { default: Pool } = await import('tinypool');
    return new Pool({
      filename: new URL('dist/worker/worker.js', PACKAGE_ROOT).href,
      minThreads: Math.min(atOnce, this.count),
      maxThreads: this.count,
      idleTimeout: 60_000,
      // The host program's own flags, such as --input-type, may not suit a worker.
      execArgv: [],
      // From 2 GB on, V8 lets a heap grow fourfold between collections.
      resourceLimits: { maxOldGenerationSizeMb: 2000, maxYoungGenerationSizeMb: 24 },
    });
  }
}
