import { findCopies } from '../copies/find-copies.js';
import { Background } from '../evidence/background.js';
import { gatherFindings } from '../findings/find.js';
import { tally } from '../findings/tally.js';
import { findCandidates } from '../match/candidates.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import type { Overview, Progress } from '../model/audit.js';
import type { Finding, Outline } from '../model/findings.js';
import type { Settings } from '../model/settings.js';
import type { Embedder } from '../semantic/embedder.js';
import type { PackStore } from '../state/pack-store.js';
import type { AuditContent } from '../state/save-audit.js';
import type { SavedComparisons } from '../state/saved-comparisons.js';
import { range } from '../text/batches.js';
import { findVersions, type Versions } from '../versions/find-versions.js';
import { ComparisonKeys } from './compare/keys.js';
import { Lanes } from './compare/lanes.js';
import { linkStatements } from './compare/link-statements.js';
import { shareCorpus } from './compare/shared-corpus.js';
import { assembleCorpus, contentsOf } from './ingest/assemble.js';
import type { Draft } from './ingest/drafts.js';
import type { Ingested } from './ingest/ingest.js';
import { looseWarnings, summariseRemovals } from './ingest/intake.js';
import { threadCount } from './ingest/threads.js';

/** With fewer, a thread would take longer to start and warm up than it saves. */
const TEXTS_FOR_A_THREAD = 10_000;

interface ExamineOptions {
  onStage?: (stage: Progress['stage']) => void;
  /** The state folder, which other threads can read. An audit in memory has none. */
  state?: string;
  comparisons?: SavedComparisons;
  embedder?: Embedder;
}

/** The stages after reading: match, judge, and gather the findings. */
export async function examine(
  { drafts, intake }: Ingested,
  store: PackStore,
  settings: Settings,
  options: ExamineOptions,
): Promise<AuditContent> {
  const { onStage, state, embedder } = options;
  onStage?.('matching');
  const corpus = assembleCorpus(drafts, store);
  const versions = findVersions(corpus, settings);

  onStage?.('judging');
  const judged = await compareAndGather(corpus, versions, { drafts, store, settings }, options);
  const copies = findCopies(corpus, judged, settings.minLength);
  let findings: (Finding | Outline)[] = [...judged.findings, ...copies.quotations];

  if (settings.semantic) {
    onStage?.('embedding');
    const { findParaphrases } = await import('../semantic/paraphrases.js');
    const distinct = Array.from(range(0, copies.duplicates.count), (group) => copies.duplicates.first(group));
    findings = findings.concat(await findParaphrases(corpus.texts.chunks(distinct), settings, { cacheFolder: state, embedder }));
  }

  const { documents, placements } = corpus;
  const { folder, paths, skipped, otherFiles, otherFileNames, inputs, signature } = intake;
  const { distinctChunks, identicalDocuments, copiesByDocument, overlaps, repeated, underFloor, passages, copyGroups } = copies;
  const { counts, reasons } = tally(findings, copies);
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

/** Compares the pairs and gathers the findings. The links, which take more memory than those, end with this call. */
async function compareAndGather(
  corpus: PrintedCorpus,
  versions: Versions,
  { drafts, store, settings }: { drafts: Draft[]; store: PackStore; settings: Settings },
  { state, comparisons }: ExamineOptions,
) {
  const background = new Background(corpus, versions, settings);
  const lanes = new Lanes(background);
  const otherThreads = Math.min(threadCount(settings) - 1, Math.floor(corpus.textCount / TEXTS_FOR_A_THREAD));
  if (state !== undefined && otherThreads > 0) {
    store.save();
    lanes.addThreads(otherThreads, shareCorpus(corpus, state));
  }
  const memory = comparisons && { saved: comparisons, keys: new ComparisonKeys(background, contentsOf(drafts, store)) };
  const linking = linkStatements(lanes, () => findCandidates(corpus, settings), memory);
  const { links, lineages, bands, contained } = await linking.finally(() => lanes.close());
  comparisons?.save();
  const judged = gatherFindings(background, links, lineages, settings.minConfidence);
  return { ...judged, contained, histogram: bands.withExamples(corpus) };
}
