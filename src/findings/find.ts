import type { Background } from '../evidence/background.js';
import type { Replacement } from '../model/audit.js';
import type { Corpus } from '../model/corpus.js';
import type { Conflict, Outline, Possible } from '../model/findings.js';
import type { DisjointSets } from '../text/disjoint-sets.js';
import { SparseSets } from '../text/sparse-sets.js';
import type { Family } from '../versions/families.js';
import { type Steps, toConflict } from './conflicts.js';
import { Disputes } from './disputes.js';
import { makeIdsUnique } from './ids.js';
import { disagrees, type Link, meansTheSame } from './links.js';
import { outlineFindings } from './outlines.js';
import { markRecurring, rank } from './ranking.js';
import { findReplacements } from './replacements.js';

export interface Findings {
  /** Ranked within each verdict, with all their sources. */
  findings: (Conflict | Possible | Outline)[];
  replacements: Replacement[];
  /** By text number: the lowest text number judged its duplicate or variant. */
  sameMeaning: Uint32Array;
}

/** Gathers the verdicts on pairs into findings. A lineage is one statement through all the versions of its document. */
export function gatherFindings(background: Background, links: Link[], lineages: DisjointSets, minConfidence: number): Findings {
  const { corpus, versions } = background;
  const steps = stepsOf(versions.families);
  const disputes = new Disputes(background, lineages, links);
  const disagreements = links.filter(disagrees);

  const sure = disagreements.filter(({ judgement }) => judgement.confidence >= minConfidence);
  const conflicts = rank(
    disputes.gather(sure, (dispute) => ({
      finding: toConflict(background, steps, dispute),
      judgement: dispute.disagreements[0].judgement,
    })),
  );
  // Once a statement's new form is known, its other matches are not worth a look.
  const settled = new Set(sure.flatMap(({ a, b }) => [corpus.textOf[a], corpus.textOf[b]]));
  const open = disagreements.filter(
    ({ a, b, judgement }) =>
      judgement.confidence < minConfidence && !(settled.has(corpus.textOf[a]) && settled.has(corpus.textOf[b])),
  );
  const possible = rank(
    disputes.gather(open, (dispute) => ({
      finding: { ...toConflict(background, steps, dispute), verdict: 'possible' as const },
      judgement: dispute.disagreements[0].judgement,
    })),
  );

  const findings = [...conflicts, ...possible, ...outlineFindings(corpus, links)];
  makeIdsUnique(findings);
  markRecurring([...conflicts, ...possible]);
  return { findings, replacements: findReplacements(background, conflicts), sameMeaning: lowestOfSameMeaning(corpus, links) };
}

function stepsOf(families: Family[]): Steps {
  return new Map(
    families.flatMap(({ steps, orderedBy }) =>
      orderedBy ? steps.flatMap((documents, step) => documents.map((document) => [document, { step, orderedBy }] as const)) : [],
    ),
  );
}

function lowestOfSameMeaning({ textOf, textCount }: Corpus, links: Link[]): Uint32Array {
  const meanings = new SparseSets();
  const alike = links.filter(meansTheSame).map(({ a, b }) => [textOf[a], textOf[b]]);
  for (const [a, b] of alike) meanings.join(a, b);
  const lowest = new Uint32Array(textCount);
  for (let text = 0; text < textCount; text++) lowest[text] = text;
  for (const text of alike.flat()) lowest[text] = meanings.find(text);
  return lowest;
}
