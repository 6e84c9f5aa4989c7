import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Background } from '../../evidence/background.js';
import { PACKAGE_ROOT } from '../../model/package-root.js';
import { DamagedState } from '../../state/storage-faults.js';
import { type Answer, type Batch, type Queue, type Result, type Stage, workThrough } from './batches.js';
import type { Observer } from './results.js';
import type { SharedCorpus } from './shared-corpus.js';
import { Sight } from './sight.js';

export interface Setup extends Pick<Background, 'versions' | 'settings'> {
  corpus: SharedCorpus;
}

interface Helper {
  thread: Worker;
  exit: Promise<unknown>;
}

interface Started {
  queue: Queue;
  take(batch: number, result: Result<Stage>): void;
  unanswered: number;
}

/** This thread and some others, which all take batches from one queue. */
export class Lanes {
  private readonly helpers: Helper[] = [];
  private readonly started = new Map<Stage, Started>();
  private readonly sight: Sight;
  /** What the other threads have sent. A fault is thrown where their answers are taken. */
  private readonly inbox: (Answer | Error)[] = [];
  private wake = (): void => {};

  constructor(
    readonly background: Background,
    private readonly observe?: Observer,
  ) {
    this.sight = new Sight(background);
  }

  addThreads(count: number, corpus: SharedCorpus): void {
    const { versions, settings } = this.background;
    const receive = (mail: Answer | Error): void => {
      this.inbox.push(mail);
      this.wake();
    };
    for (let added = 0; added < count; added++) {
      const thread = new Worker(new URL('dist/worker/compare-worker.js', PACKAGE_ROOT), {
        workerData: { corpus, versions, settings } satisfies Setup,
        // The host program's own flags, such as --input-type, may not suit a worker.
        execArgv: [],
      });
      thread.on('message', receive).on('error', (error) => receive(revive(error)));
      this.helpers.push({ thread, exit: once(thread, 'exit').catch(() => {}) });
    }
  }

  /**
   * The other threads start at once. This one joins them when the returned function is called, which ends once `take` has had
   * every batch's result. They come in no fixed order.
   */
  start<Of extends Stage>(
    stage: Of,
    batches: Batch<Of>[],
    take: (batch: number, result: Result<Of>) => void,
  ): () => Promise<void> {
    const queue: Queue<Of> = { stage, batches, next: new Int32Array(new SharedArrayBuffer(4)) };
    const started: Started = { queue, take, unanswered: batches.length };
    this.started.set(stage, started);
    for (const { thread } of this.helpers) thread.postMessage(queue);
    return async () => {
      for (const answer of workThrough(this.sight, queue, this.observe)) {
        this.inbox.push(answer);
        // Lets the others' answers in, so that they don't pile up.
        await setImmediate();
        this.takeAnswers();
      }
      for (this.takeAnswers(); started.unanswered > 0; this.takeAnswers()) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
      }
    };
  }

  /** Each thread ends its batch and closes the state. One that was stopped from outside might hold it locked. */
  async close(): Promise<void> {
    for (const { queue } of this.started.values()) Atomics.store(queue.next, 0, queue.batches.length);
    for (const { thread } of this.helpers) thread.postMessage(undefined);
    await Promise.all(this.helpers.map(({ exit }) => exit));
  }

  private takeAnswers(): void {
    for (const mail of this.inbox.splice(0)) {
      if (!('stage' in mail)) throw mail;
      const started = this.started.get(mail.stage) as Started;
      started.take(mail.batch, mail.result);
      started.unanswered--;
    }
  }
}

/** An error loses its class on the way from another thread, and a damaged state has to be told from a bug. */
function revive(error: Error & { state?: string }): Error {
  return error.state === undefined ? error : new DamagedState(error.state);
}
