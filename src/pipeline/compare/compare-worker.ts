import { parentPort, workerData } from 'node:worker_threads';
import { Background } from '../../evidence/background.js';
import { type Queue, workThrough } from './batches.js';
import type { Setup } from './lanes.js';
import { openCorpus } from './shared-corpus.js';
import { Sight } from './sight.js';

const { corpus: sharedCorpus, versions, settings } = workerData as Setup;
const corpus = openCorpus(sharedCorpus);
const sight = new Sight(new Background(corpus, versions, settings));

// No queue means that the work is done.
parentPort?.on('message', (queue?: Queue) => {
  if (queue) {
    for (const answer of workThrough(sight, queue)) parentPort?.postMessage(answer);
  } else {
    corpus.close();
    parentPort?.close();
  }
});
