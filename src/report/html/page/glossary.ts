import type { Decision } from '../../../model/decisions.js';
import type { FindingVerdict, Reason } from '../../../model/findings.js';
import { STANCE_NAMES } from '../../phrases.js';
import { element } from './dom.js';

export const VERDICT_MEANINGS: Record<FindingVerdict, string> = {
  conflict: 'The same subject, with another value.',
  possible: 'Perhaps a conflict: worth a look, and never a failed check.',
  paraphrase: 'Alike in meaning, by an embedding model.',
  explained: 'A number or negation differs for an innocent reason.',
  reworded: 'They differ in some other way, so both are kept.',
  variant: 'One thing, spelled or named in two ways.',
  quotation: 'The first text is contained in the others.',
};

export const DECISION_MEANINGS: Record<Decision, string> = {
  intended: 'The texts do disagree, and may stay so.',
  'to-fix': 'The texts do disagree, and someone has to mend one.',
  'false-alarm': 'They do not disagree. It leaves the conflicts, and puts no mark in the index.',
};

export const TEXT_MEANINGS = {
  chunk: 'A piece of a document as an index would store it, such as a paragraph, a list or a table.',
  passage: 'A run of sentences that repeats inside chunks which otherwise differ.',
};

export const SIDE_MEANINGS = {
  superseded: 'It stands only in documents that a newer version replaces.',
  current: 'It stands in a document that nothing has replaced.',
};

export const REASON_MEANINGS: Record<Reason, string> = {
  label: 'The number only names something, such as a section, a figure or a step.',
  stamp: 'The value dates or numbers the document itself, such as its version or a copyright year.',
  parallel: 'The same wording about different things, such as two rows or two products. Both can be true.',
  restated: 'The same meaning, put another way.',
  dismissed: 'Someone has called it a false alarm.',
};

export function glossaryList(): HTMLElement {
  const decisions = Object.entries(DECISION_MEANINGS).map(([decision, meaning]) => [STANCE_NAMES[decision as Decision], meaning]);
  const entries = [
    ...[TEXT_MEANINGS, SIDE_MEANINGS, REASON_MEANINGS].flatMap((meanings) => Object.entries(meanings)),
    ...decisions,
  ];
  return element(
    'dl',
    'glossary',
    ...entries.flatMap(([word, meaning]) => [element('dt', '', word), element('dd', '', meaning)]),
  );
}
