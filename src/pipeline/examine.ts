import { findCopies } from '../copies/find-copies.js';
import type { Overview, Progress } from '../model/audit.js';
import type { Settings } from '../model/settings.js';
import type { Embedder } from '../semantic/embedder.js';
import type { Database } from '../state/database.js';
import type { PackStore } from '../state/pack-store.js';
import { RankedFindings, toRow } from '../state/ranked-findings.js';
import type { AuditContent } from '../state/save-audit.js';
import { SavedComparisons } from '../state/saved-comparisons.js';
import { range } from '../text/batches.js';
import { assembleCorpus, contentsOf } from './ingest/assemble.js';
import type { Ingested } from './ingest/ingest.js';
import { looseWarnings, summariseRemovals } from './ingest/intake.js';
import { judgeCorpus } from './judge-corpus.js';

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
  const findings = new RankedFindings(database);
  const onDisk =
    state === undefined ? undefined : { state, saved: new SavedComparisons(database), contents: contentsOf(drafts, store) };
  const judged = await judgeCorpus(corpus, settings, { database, findings, onDisk, onStage });
  onDisk?.saved.save();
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
  const families = judged.versions.families.map(({ unplaced, ...family }) => family);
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
