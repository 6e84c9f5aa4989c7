import { findCopies } from '../copies/find-copies.js';
import { Background } from '../evidence/background.js';
import { LinkPartitions } from '../findings/link-partitions.js';
import { findCandidates } from '../match/candidates.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import type { Overview, Progress } from '../model/audit.js';
import type { Candidates } from '../model/corpus.js';
import type { Settings } from '../model/settings.js';
import type { Embedder } from '../semantic/embedder.js';
import type { Database } from '../state/database.js';
import type { PackStore } from '../state/pack-store.js';
import { RankedFindings, toRow } from '../state/ranked-findings.js';
import type { AuditContent } from '../state/save-audit.js';
import { SavedComparisons } from '../state/saved-comparisons.js';
import { range } from '../text/batches.js';
import { findVersions, type Versions } from '../versions/find-versions.js';
import { gatherPartitions } from './compare/gather.js';
import { ComparisonKeys } from './compare/keys.js';
import { Lanes } from './compare/lanes.js';
import { linkStatements } from './compare/link-statements.js';
import { shareCorpus } from './compare/shared-corpus.js';
import { assembleCorpus, contentsOf } from './ingest/assemble.js';
import type { Draft } from './ingest/drafts.js';
import type { Ingested } from './ingest/ingest.js';
import { looseWarnings, summariseRemovals } from './ingest/intake.js';
import { threadCount } from './ingest/threads.js';
import { savedImpressions } from './saved-impressions.js';

/** With fewer, a thread would take longer to start and warm up than it saves. */
const TEXTS_FOR_A_THREAD = 10_000;

interface ExamineOptions {
  onStage?: (stage: Progress['stage']) => void;
  /** The state folder, which other threads can read. An audit in memory has none. */
  state?: string;
  embedder?: Embedder;
}

/** The stages after reading: match, judge, and gather the findings. They hand their work on through the database's scratch file. */
export async function examine(
  { drafts, intake }: Ingested,
  { database, store }: { database: Database; store: PackStore },
  settings: Settings,
  options: ExamineOptions,
): Promise<AuditContent> {
  const { onStage, state, embedder } = options;
  onStage?.('matching');
  const corpus = assembleCorpus(drafts, store);
  const saved = state === undefined ? undefined : new SavedComparisons(database);
  const versions = findVersions(corpus, settings, saved && savedImpressions(saved, corpus.documents, contentsOf(drafts, store)));

  onStage?.('judging');
  const findings = new RankedFindings(database);
  const judged = await compareAndGather(corpus, versions, findings, { drafts, database, store, settings, state, saved });
  saved?.save();
  const copies = findCopies(corpus, judged, settings.minLength);
  findings.add(copies.quotations.map((quotation, rank) => toRow(quotation, [rank, 0])));

  if (settings.semantic) {
    onStage?.('embedding');
    const { findParaphrases } = await import('../semantic/paraphrases.js');
    const distinct = Array.from(range(0, copies.duplicates.count), (group) => copies.duplicates.first(group));
    const paraphrases = await findParaphrases(corpus.texts.chunks(distinct), settings, { cacheFolder: state, embedder });
    findings.add(paraphrases.map((paraphrase, rank) => toRow(paraphrase, [rank, 0])));
  }

  const { documents, placements } = corpus;
  const { folder, paths, skipped, otherFiles, otherFileNames, inputs, signature } = intake;
  const { distinctChunks, identicalDocuments, copiesByDocument, overlaps, repeated, underFloor, passages, copyGroups } = copies;
  const counts = { ...findings.counts, repeated: repeated.length, passage: passages.length };
  const { reasons } = findings;
  const standIns = drafts.flatMap(({ parts }) => parts).reduce((sum, { part }) => sum + (part.standIns ?? 0), 0);
  const overview: Overview = {
    ...{ folder, paths, settings, skipped, otherFiles, counts, reasons, identicalDocuments, copiesByDocument, overlaps },
    summary: {
      documents: documents.length,
      chunks: copyGroups.length - standIns,
      distinctChunks: distinctChunks - standIns,
      conflicts: counts.conflict,
    },
    otherFileNames,
    removed: summariseRemovals(drafts),
    warnings: [...intake.warnings, ...looseWarnings(drafts)],
    replacements: judged.replacements,
    histogram: judged.histogram,
  };
  const families = versions.families.map(({ unplaced, ...family }) => family);
  return {
    signature,
    overview,
    inputs,
    documents,
    families,
    findings,
    placements,
    repeated,
    underFloor,
    passages,
    copyGroups,
  };
}

interface Workshop extends Pick<ExamineOptions, 'state'> {
  drafts: Draft[];
  database: Database;
  store: PackStore;
  settings: Settings;
  saved?: SavedComparisons;
}

/** Compares the pairs and gathers the findings. The lineages and the other threads end with this call. */
async function compareAndGather(
  corpus: PrintedCorpus,
  versions: Versions,
  findings: RankedFindings,
  { drafts, database, store, settings, state, saved }: Workshop,
) {
  const background = new Background(corpus, versions, settings);
  const lanes = new Lanes(background);
  const otherThreads = Math.min(threadCount(settings) - 1, Math.floor(corpus.textCount / TEXTS_FOR_A_THREAD));
  if (state !== undefined && otherThreads > 0) {
    store.save();
    lanes.addThreads(otherThreads, shareCorpus(corpus, state));
  }
  try {
    const memory = saved && { saved, keys: new ComparisonKeys(background, contentsOf(drafts, store)) };
    const links = new LinkPartitions(database, corpus.textOf);
    const candidates = (): Candidates => findCandidates(corpus, settings);
    const { lineages, bands, contained } = await linkStatements(lanes, candidates, links.add.bind(links), memory);
    const gathered = await gatherPartitions(lanes, links, lineages, findings);
    return { ...gathered, contained, histogram: bands.withExamples(corpus) };
  } finally {
    await lanes.close();
  }
}
