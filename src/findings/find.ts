import type { Background } from '../evidence/background.js';
import type { Replacement } from '../model/audit.js';
import type { Corpus } from '../model/corpus.js';
import type { Possible } from '../model/findings.js';
import type { Disagreement } from '../model/judgement.js';
import type { RankedFindings } from '../state/ranked-findings.js';
import type { DisjointSets } from '../text/disjoint-sets.js';
import { SparseSets } from '../text/sparse-sets.js';
import type { Family } from '../versions/families.js';
import { type Steps, toConflict } from './conflicts.js';
import { Disputes } from './disputes.js';
import { disagrees, type Link, meansTheSame } from './links.js';
import { outlineFindings } from './outlines.js';
import { changeOf, standingOf, standingOfOutline } from './ranking.js';
import { Replacements } from './replacements.js';

export interface Gathered {
  replacements: Replacement[];
  /** By text number: the lowest text number judged its duplicate or variant. */
  sameMeaning: Uint32Array;
}

/**
 * Gathers the verdicts on pairs into findings, one partition of links at a time, and hands them to `findings`.
 * A lineage is one statement through all the versions of its document.
 */
export function gatherFindings(
  background: Background,
  partitions: Iterable<Link[]>,
  lineages: DisjointSets,
  findings: RankedFindings,
): Gathered {
  const { corpus, versions, settings } = background;
  const steps = stepsOf(versions.families);
  const replacements = new Replacements(background);
  const sameMeaning = new Uint32Array(corpus.textCount);
  for (let text = 0; text < sameMeaning.length; text++) sameMeaning[text] = text;

  for (const links of partitions) {
    const disputes = new Disputes(background, lineages, links);
    const { sure, open } = byConfidence(corpus, links.filter(disagrees), settings.minConfidence);
    for (const dispute of disputes.gather(sure)) {
      const conflict = toConflict(background, steps, dispute);
      findings.add(conflict, standingOf(conflict, dispute), changeOf(conflict));
      replacements.count(conflict);
    }
    for (const dispute of disputes.gather(open)) {
      const possible: Possible = { ...toConflict(background, steps, dispute), verdict: 'possible' };
      findings.add(possible, standingOf(possible, dispute), changeOf(possible));
    }
    for (const outline of outlineFindings(corpus, links)) findings.add(outline, standingOfOutline(corpus, outline));
    joinMeanings(corpus, links, sameMeaning);
  }
  return { replacements: replacements.ranked(), sameMeaning };
}

type Disagreements = Link<Disagreement>[];

function byConfidence({ textOf }: Corpus, all: Disagreements, least: number): { sure: Disagreements; open: Disagreements } {
  const sure = all.filter(({ judgement }) => judgement.confidence >= least);
  // Once a statement's new form is known, its other matches are not worth a look.
  const settled = new Set(sure.flatMap(({ a, b }) => [textOf[a], textOf[b]]));
  const open = all.filter(
    ({ a, b, judgement }) => judgement.confidence < least && !(settled.has(textOf[a]) && settled.has(textOf[b])),
  );
  return { sure, open };
}

function stepsOf(families: Family[]): Steps {
  return new Map(
    families.flatMap(({ steps, orderedBy }) =>
      orderedBy ? steps.flatMap((documents, step) => documents.map((document) => [document, { step, orderedBy }] as const)) : [],
    ),
  );
}

function joinMeanings({ textOf }: Corpus, links: Link[], sameMeaning: Uint32Array): void {
  const meanings = new SparseSets();
  const alike = links.filter(meansTheSame).map(({ a, b }) => [textOf[a], textOf[b]]);
  for (const [a, b] of alike) meanings.join(a, b);
  for (const text of alike.flat()) sameMeaning[text] = meanings.find(text);
}
