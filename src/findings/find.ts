import type { Background } from '../evidence/background.js';
import type { Corpus } from '../model/corpus.js';
import type { Possible } from '../model/findings.js';
import type { Disagreement } from '../model/judgement.js';
import { type FindingRow, toRow } from '../state/ranked-findings.js';
import type { Pair } from '../terms/term.js';
import type { DisjointSets } from '../text/disjoint-sets.js';
import { SparseSets } from '../text/sparse-sets.js';
import type { Family } from '../versions/families.js';
import { type Steps, toConflict } from './conflicts.js';
import { Disputes } from './disputes.js';
import { disagrees, type Link, meansTheSame } from './links.js';
import { outlineFindings } from './outlines.js';
import { changeOf, standingOf, standingOfOutline } from './ranking.js';
import { documentsThatClear } from './replacements.js';

/** What comes of one partition of links. */
export interface Gathered {
  rows: FindingRow[];
  /** For `findReplacements`. */
  clearing: number[];
  /** Text numbers, each with the lowest that was judged its duplicate or variant. */
  sameMeaning: Pair<number>[];
}

/** Gathers the verdicts on pairs into findings. A lineage is one statement through all the versions of its document. */
export function gatherFindings(background: Background, links: Link[], lineages: DisjointSets): Gathered {
  const { corpus, versions, settings } = background;
  const steps = stepsOf(versions.families);
  const disputes = new Disputes(background, lineages, links);
  const { sure, open } = byConfidence(corpus, links.filter(disagrees), settings.minConfidence);
  const rows: FindingRow[] = [];
  const clearing: number[] = [];
  for (const dispute of disputes.gather(sure)) {
    const conflict = toConflict(background, steps, dispute);
    rows.push(toRow(conflict, standingOf(conflict, dispute), changeOf(conflict)));
    clearing.push(...documentsThatClear(conflict));
  }
  for (const dispute of disputes.gather(open)) {
    const possible: Possible = { ...toConflict(background, steps, dispute), verdict: 'possible' };
    rows.push(toRow(possible, standingOf(possible, dispute), changeOf(possible)));
  }
  for (const outline of outlineFindings(corpus, links)) rows.push(toRow(outline, standingOfOutline(corpus, outline)));
  return { rows, clearing, sameMeaning: lowestOfSameMeaning(corpus, links) };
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

/** Every partition needs them. */
const knownSteps = new WeakMap<Family[], Steps>();

function stepsOf(families: Family[]): Steps {
  const known = knownSteps.get(families);
  if (known) return known;
  const steps: Steps = new Map();
  for (const family of families) {
    const { orderedBy } = family;
    if (!orderedBy) continue;
    for (const [step, documents] of family.steps.entries())
      for (const document of documents) steps.set(document, { step, orderedBy });
  }
  knownSteps.set(families, steps);
  return steps;
}

function lowestOfSameMeaning({ textOf }: Corpus, links: Link[]): Pair<number>[] {
  const meanings = new SparseSets();
  const alike = links.filter(meansTheSame).map(({ a, b }) => [textOf[a], textOf[b]]);
  for (const [a, b] of alike) meanings.join(a, b);
  return Array.from(new Set(alike.flat()), (text) => [text, meanings.find(text)]);
}
