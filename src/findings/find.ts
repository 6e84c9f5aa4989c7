import type { Replacement, SimilarityBand, VersionFamily } from '../model/audit.js';
import type { Candidates, Corpus } from '../model/corpus.js';
import type { Finding } from '../model/findings.js';
import type { Settings } from '../model/settings.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { findVersions } from '../versions/find-versions.js';
import { findAsides } from './asides.js';
import { linkCandidates } from './candidate-links.js';
import { toConflict } from './conflicts.js';
import { findDisputes } from './disputes.js';
import { makeIdsUnique } from './ids.js';
import { type Link, meansTheSame } from './links.js';
import { rank } from './ranking.js';
import { findReplacements } from './replacements.js';
import { type Judge, Survey } from './survey.js';
import { linkVersions } from './version-links.js';

export interface Findings {
  /** Ranked within each verdict, with all their sources. */
  findings: Finding[];
  families: VersionFamily[];
  replacements: Replacement[];
  histogram: SimilarityBand[];
  /** By text number: the lowest text number judged its duplicate or variant. */
  sameMeaning: Uint32Array;
  /** Pairs of text numbers of which one holds the other's words in a row. */
  contained: [number, number][];
}

/** Aligns versions, judges their changes and the other candidates, and gathers the verdicts into findings. */
export async function findFindings(
  corpus: Corpus,
  candidates: Promise<Candidates>,
  settings: Settings,
  judge: Judge,
): Promise<Findings> {
  const versions = findVersions(corpus, settings);
  const { families } = versions;
  const survey = new Survey(corpus, settings, versions, judge);
  const changes = linkVersions(survey, families);
  const { links: proposed, histogram, contained } = linkCandidates(survey, await candidates);
  const links = changes.concat(proposed);

  const { disputes, parallels } = findDisputes(survey, links);
  const conflicts = rank(disputes.map((dispute) => toConflict(survey, dispute)));
  const findings = [...conflicts, ...rank(findAsides(survey, links.concat(parallels)))];
  makeIdsUnique(findings);
  return {
    findings,
    families: families.map(({ unplaced, ...family }) => family),
    replacements: findReplacements(survey, conflicts),
    histogram: histogram.toBands(),
    sameMeaning: lowestOfSameMeaning(corpus, links),
    contained,
  };
}

function lowestOfSameMeaning({ textOf, textCount }: Corpus, links: Link[]): Uint32Array {
  const meanings = new DisjointSets(textCount);
  for (const { a, b } of links.filter(meansTheSame)) meanings.join(textOf[a], textOf[b]);
  return new Uint32Array(textCount).map((_, text) => meanings.find(text));
}
