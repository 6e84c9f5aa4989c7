import { type MessagePort, parentPort } from 'node:worker_threads';
import { Background } from '../../evidence/background.js';
import { type Queue, workThrough } from './batches.js';
import type { Setup } from './helpers.js';
import { openCorpus } from './shared-corpus.js';
import { Sight } from './sight.js';

const port = parentPort as MessagePort;

// An empty message means that the work is done.
port.once('message', (setup?: Setup) => (setup ? serve(setup) : port.close()));

function serve({ corpus: sharedCorpus, versions, settings }: Setup): void {
  const corpus = openCorpus(sharedCorpus);
  const sight = new Sight(new Background(corpus, versions, settings));
  port.on('message', (queue?: Queue) => {
    if (queue) {
      for (const answer of workThrough(sight, queue)) port.postMessage(answer);
    } else {
      corpus.close();
      port.close();
    }
  });
}
