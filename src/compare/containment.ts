import { SIDES, type Term } from '../terms/term.js';
import { type Comparison, withoutEdits } from './comparison.js';
import type { Edit } from './edits.js';
import { identityForm } from './identity.js';

/** Whether all of one text stands in the other, in a row. */
export function isQuotation({ terms: [a, b] }: Comparison): boolean {
  const [part, whole] = a.length < b.length ? [a, b] : [b, a];
  // A text that only lacks the other's list mark is labelled otherwise, not quoted.
  const [partLength, wholeLength] = [countWords(part), countWords(whole)];
  return partLength > 0 && wholeLength > 0 && partLength !== wholeLength && formsOf(whole).includes(formsOf(part));
}

const countWords = (terms: Term[]): number =>
  terms.reduce((count, { role }) => count + Number(role !== 'label' && role !== 'symbol'), 0);
const formsOf = (terms: Term[]): string => `\n${terms.map((term) => term.form).join('\n')}\n`;

/** A chunk's edge may cut anywhere, even through "90". */
export function isCutFrom({ passages }: Comparison): boolean {
  return SIDES.some(
    (side) => passages[side].cut && identityForm(passages[1 - side].text).includes(identityForm(passages[side].text)),
  );
}

/** Leaves out the edits that a cut may have caused: those at either end where the cut text has at most a scrap of the other's words. */
export function withoutCutEdges(comparison: Comparison): Comparison {
  const { passages, terms } = comparison;
  if (!passages[0].cut && !passages[1].cut) return comparison;
  const isCutEdge = ({ at, terms: changed }: Edit): boolean =>
    SIDES.some(
      (side) =>
        passages[side].cut &&
        changed[side].length <= 1 &&
        (at[side] === 0 || at[side] + changed[side].length === terms[side].length) &&
        isScrap(comparison, side, changed),
    );
  return withoutEdits(comparison, isCutEdge);
}

function isScrap({ lines }: Comparison, side: 0 | 1, changed: Edit['terms']): boolean {
  const [own, other] = [side, 1 - side].map((at) => changed[at].map((term) => lines[at].text(term.from, term.next)).join(' '));
  return other.startsWith(own) || other.endsWith(own);
}
