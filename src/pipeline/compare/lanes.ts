import { on, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Background } from '../../evidence/background.js';
import { PACKAGE_ROOT } from '../../model/package-root.js';
import { DamagedState } from '../../state/storage-faults.js';
import { type Batch, type Queue, type Result, type Stage, workThrough } from './batches.js';
import type { Observer } from './results.js';
import type { SharedCorpus } from './shared-corpus.js';
import { Sight } from './sight.js';

export interface Setup extends Pick<Background, 'versions' | 'settings'> {
  corpus: SharedCorpus;
}

interface Helper {
  thread: Worker;
  answers: AsyncIterator<unknown[]>;
  exit: Promise<unknown>;
}

/** This thread and some others, which all take batches from one queue. */
export class Lanes {
  private readonly helpers: Helper[] = [];
  private readonly queues: Pick<Queue, 'next' | 'batches'>[] = [];
  private readonly sight: Sight;

  constructor(
    readonly background: Background,
    private readonly observe?: Observer,
  ) {
    this.sight = new Sight(background);
  }

  addThreads(count: number, corpus: SharedCorpus): void {
    const { versions, settings } = this.background;
    for (let added = 0; added < count; added++) {
      const thread = new Worker(new URL('dist/worker/compare-worker.js', PACKAGE_ROOT), {
        workerData: { corpus, versions, settings } satisfies Setup,
        // The host program's own flags, such as --input-type, may not suit a worker.
        execArgv: [],
      });
      // A thread's fault is thrown where its answer is awaited.
      this.helpers.push({ thread, answers: on(thread, 'message'), exit: once(thread, 'exit').catch(() => {}) });
    }
  }

  /**
   * The other threads start at once. This one joins them when the returned function is called, which gives the results in order.
   * Stages have to be finished in the order of their start.
   */
  start<Of extends Stage>(stage: Of, batches: Batch<Of>[]): () => Promise<Result<Of>[]> {
    const queue: Queue<Of> = { stage, batches, next: new Int32Array(new SharedArrayBuffer(4)) };
    this.queues.push(queue);
    for (const { thread } of this.helpers) thread.postMessage(queue);
    return async () => {
      const numbered = [workThrough(this.sight, queue, this.observe)];
      for (const { answers } of this.helpers) numbered.push((await answers.next().catch(revive)).value[0]);
      return numbered
        .flat()
        .sort(([a], [b]) => a - b)
        .map(([, result]) => result);
    };
  }

  /** Each thread ends its batch and closes the state. One that was stopped from outside might hold it locked. */
  async close(): Promise<void> {
    for (const { next, batches } of this.queues) Atomics.store(next, 0, batches.length);
    for (const { thread } of this.helpers) thread.postMessage(undefined);
    await Promise.all(this.helpers.map(({ exit }) => exit));
  }
}

/** An error loses its class on the way from another thread, and a damaged state has to be told from a bug. */
function revive(error: Error & { state?: string }): never {
  throw error.state === undefined ? error : new DamagedState(error.state);
}
