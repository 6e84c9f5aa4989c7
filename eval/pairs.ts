import { Background } from '../src/evidence/background.js';
import { findCandidates } from '../src/match/candidates.js';
import type { PrintedCorpus } from '../src/match/printed-corpus.js';
import type { Statement } from '../src/model/corpus.js';
import { DEFAULT_SETTINGS } from '../src/model/settings.js';
import { linkStatements } from '../src/pipeline/link-statements.js';
import { rowOf } from '../src/score/signals.js';
import { findVersions } from '../src/versions/find-versions.js';

export interface ScoredPair {
  ends: [Statement, Statement];
  signals: number[];
}

/** Every pair that an audit of the corpus would score, with its evidence. */
export async function pairsToScore(corpus: PrintedCorpus): Promise<ScoredPair[]> {
  const settings = { ...DEFAULT_SETTINGS, threads: 1 };
  const background = new Background(corpus, findVersions(corpus, settings), settings);
  const pairs: ScoredPair[] = [];
  await linkStatements(background, findCandidates(corpus, settings), (compared) => {
    if ('evidence' in compared) pairs.push({ ends: compared.ends, signals: rowOf(compared.evidence) });
  });
  return pairs;
}
