import { Background } from '../evidence/background.js';
import { LinkPartitions } from '../findings/link-partitions.js';
import { type Search, startSearch } from '../match/candidates.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import type { Progress, SimilarityBand } from '../model/audit.js';
import type { Settings } from '../model/settings.js';
import type { Database } from '../state/database.js';
import type { RankedFindings } from '../state/ranked-findings.js';
import type { SavedComparisons } from '../state/saved-comparisons.js';
import { findVersions, type Versions } from '../versions/find-versions.js';
import { gatherPartitions, type Outcomes } from './compare/gather.js';
import { Helpers } from './compare/helpers.js';
import { ComparisonKeys } from './compare/keys.js';
import { Lanes } from './compare/lanes.js';
import { type Linked, linkStatements } from './compare/link-statements.js';
import { shareCorpus } from './compare/shared-corpus.js';
import { threadCount } from './ingest/threads.js';
import { savedImpressions } from './saved-impressions.js';

/** With fewer, a thread would take longer to start and warm up than it saves. */
const TEXTS_FOR_A_THREAD = 10_000;

interface OnDisk {
  /** The state folder, which other threads can read. */
  state: string;
  saved: SavedComparisons;
  /** By document: equal only where it has not changed. */
  contents: string[];
}

interface Workshop {
  database: Database;
  findings: RankedFindings;
  /** An audit in memory has none. */
  onDisk?: OnDisk;
  onStage?: (stage: Progress['stage']) => void;
}

interface JudgedCorpus extends Outcomes, Pick<Linked, 'contained'> {
  versions: Versions;
  histogram: SimilarityBand[];
}

/** Finds the versions, compares the pairs and gathers the findings. The lineages and the other threads end with this call. */
export async function judgeCorpus(corpus: PrintedCorpus, settings: Settings, workshop: Workshop): Promise<JudgedCorpus> {
  const { database, findings, onDisk, onStage } = workshop;
  const worthwhile = onDisk ? Math.floor(corpus.textCount / TEXTS_FOR_A_THREAD) : 0;
  const helpers = new Helpers(Math.min(threadCount(settings) - 1, worthwhile));
  let lanes: Lanes | undefined;
  try {
    const versions = findVersions(corpus, settings, onDisk && savedImpressions(onDisk.saved, corpus.documents, onDisk.contents));
    onStage?.('judging');
    if (onDisk && helpers.count > 0) helpers.send({ corpus: shareCorpus(corpus, onDisk.state), versions, settings });
    const background = new Background(corpus, versions, settings);
    lanes = new Lanes(background, helpers);
    const memory = onDisk && { saved: onDisk.saved, keys: new ComparisonKeys(background, onDisk.contents) };
    const links = new LinkPartitions(database, corpus.textOf);
    const search = (): Search => startSearch(corpus, settings);
    const { lineages, bands, contained } = await linkStatements(lanes, search, links.add.bind(links), memory);
    const outcomes = await gatherPartitions(lanes, links, lineages, findings);
    return { ...outcomes, versions, contained, histogram: bands.withExamples(corpus) };
  } finally {
    lanes?.stop();
    await helpers.close();
  }
}
