// Times the Deduplicator on ready vectors, and checks its result against the exact search.
// Usage: node test/bench/semantic.js [chunks] [scattered | clustered | crowded]
import { Deduplicator } from '../../dist/index.js';
import { toUnitVector } from '../../dist/semantic/embedder.js';
import { CosineSearch } from '../../dist/semantic/search.js';
import { plantedChunks } from '../support/vectors.js';

const THRESHOLD = 0.95;
const SAMPLE = 3000;

const [count = '100000', layout = 'scattered'] = process.argv.slice(2);
const chunks = plantedChunks(Number(count), layout);

const [start, usage] = [performance.now(), process.cpuUsage()];
const { kept, dropped } = await new Deduplicator({ similarityThreshold: THRESHOLD, guard: 'values' }).explain(chunks);
const seconds = (performance.now() - start) / 1000;
const { user, system } = process.cpuUsage(usage);
const megabytes = process.resourceUsage().maxRSS / 1024;

// Every drop was checked on the full vectors, so the only possible fault is a kept chunk that an earlier kept one matches.
const exact = new CosineSearch(
  kept.map(({ embedding }) => toUnitVector(embedding, 'A vector')),
  THRESHOLD,
);
const isSuspect = ({ isPlanted }, id) => isPlanted || id % Math.ceil(kept.length / SAMPLE) === 0;
let missed = 0;
for (const [id, chunk] of kept.entries()) {
  if (isSuspect(chunk, id) && exact.neighbours(id).length > 0) missed += chunk.isPlanted ? 1 : Math.ceil(kept.length / SAMPLE);
  exact.add(id);
}

console.table({
  [`${count} ${layout}`]: {
    seconds: seconds.toFixed(1),
    'processor seconds': ((user + system) / 1e6).toFixed(1),
    'peak MB': Math.round(megabytes),
    dropped: dropped.length,
    missed,
    recall: `${((100 * dropped.length) / (dropped.length + missed)).toFixed(2)}%`,
  },
});
