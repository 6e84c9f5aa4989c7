import { setImmediate } from 'node:timers/promises';
import type { Background } from '../../evidence/background.js';
import { type Answer, type Batch, type Queue, type Result, type Stage, workThrough } from './batches.js';
import type { Helpers } from './helpers.js';
import type { Observer } from './results.js';
import { Sight } from './sight.js';

interface Started {
  queue: Queue;
  take(batch: number, result: Result<Stage>): void;
  unanswered: number;
}

/** This thread and its helpers, which all take batches from one queue. */
export class Lanes {
  private readonly started = new Map<Stage, Started>();
  private readonly sight: Sight;

  constructor(
    readonly background: Background,
    private readonly helpers: Helpers,
    private readonly observe?: Observer,
  ) {
    this.sight = new Sight(background);
  }

  /**
   * The helpers start at once. This thread joins them when the returned function is called, which ends once `take` has had
   * every batch's result. They come in no fixed order.
   */
  start<Of extends Stage>(
    stage: Of,
    batches: Batch<Of>[],
    take: (batch: number, result: Result<Of>) => void,
  ): () => Promise<void> {
    const { helpers } = this;
    const queue: Queue<Of> = { stage, batches, next: new Int32Array(new SharedArrayBuffer(4)) };
    const started: Started = { queue, take, unanswered: batches.length };
    this.started.set(stage, started);
    helpers.send(queue);
    return async () => {
      for (const own of workThrough(this.sight, queue, this.observe)) {
        // Lets the helpers' answers in, so that they don't pile up.
        await setImmediate();
        this.handOver([own, ...helpers.answers()]);
      }
      this.handOver(helpers.answers());
      while (started.unanswered > 0) {
        await helpers.nextAnswer();
        this.handOver(helpers.answers());
      }
    };
  }

  /** No thread takes another batch. */
  stop(): void {
    for (const { queue } of this.started.values()) Atomics.store(queue.next, 0, queue.batches.length);
  }

  private handOver(answers: Answer[]): void {
    for (const { stage, batch, result } of answers) {
      const started = this.started.get(stage) as Started;
      started.take(batch, result);
      started.unanswered--;
    }
  }
}
