import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Background } from '../../evidence/background.js';
import { PACKAGE_ROOT } from '../../model/package-root.js';
import { DamagedState } from '../../state/storage-faults.js';
import type { Answer, Queue } from './batches.js';
import type { SharedCorpus } from './shared-corpus.js';

/** A helper's first message. */
export interface Setup extends Pick<Background, 'versions' | 'settings'> {
  corpus: SharedCorpus;
}

/** The other threads that compare. They load their code while this one is still finding the versions. */
export class Helpers {
  private readonly threads: { thread: Worker; exit: Promise<unknown> }[];
  /** A fault is thrown where the answers are taken. */
  private readonly inbox: (Answer | Error)[] = [];
  private wake = (): void => {};

  constructor(readonly count: number) {
    const receive = (mail: Answer | Error): void => {
      this.inbox.push(mail);
      this.wake();
    };
    this.threads = Array.from({ length: count }, () => {
      // The host program's own flags, such as --input-type, may not suit a worker.
      const thread = new Worker(new URL('dist/worker/compare-worker.js', PACKAGE_ROOT), { execArgv: [] });
      thread.on('message', receive).on('error', (error) => receive(revive(error)));
      return { thread, exit: once(thread, 'exit').catch(() => {}) };
    });
  }

  send(message: Setup | Queue | undefined): void {
    for (const { thread } of this.threads) thread.postMessage(message);
  }

  /** Those that have come since the last call. */
  answers(): Answer[] {
    return this.inbox.splice(0).map((mail) => {
      if ('stage' in mail) return mail;
      throw mail;
    });
  }

  nextAnswer(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  /** Each thread works through its queues and closes the state. One that was stopped from outside might hold it locked. */
  async close(): Promise<void> {
    this.send(undefined);
    await Promise.all(this.threads.map(({ exit }) => exit));
  }
}

/** An error loses its class on the way from another thread, and a damaged state has to be told from a bug. */
function revive(error: Error & { state?: string }): Error {
  return error.state === undefined ? error : new DamagedState(error.state);
}
