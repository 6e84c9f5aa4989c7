import { WordSenses } from '../language/word-senses.js';
import { negatedBound, stanceOf } from '../terms/polarity-terms.js';
import { inOneLanguage, type Reading, read } from '../terms/reading.js';
import { isReference, mapPair, type Term } from '../terms/term.js';
import { FIT } from './differences.js';
import { relate } from './relate.js';

const NEGATION_REACH = 3;

/**
 * Whether two texts differ in their numbers, dates, negation, obligation or bounds. They may be worded quite differently, so
 * unlike the score it doesn't ask whether they are about one subject, and a changed label counts. In doubt, they differ.
 */
export function differsMaterially(a: string, b: string): boolean {
  if (a === b) return false;
  const readings = inOneLanguage([read(a), read(b)]);
  if (summarise(readings[0]) !== summarise(readings[1]) || holdOpposites(readings)) return true;
  // The same facts may still be attached to other words: "Don't shake, and do stir" / "Do shake, and don't stir".
  const found = relate([{ text: a }, { text: b }]);
  return found.verdict === 'discrepancy' && found.differences.some(({ fit }) => fit >= FIT.sameRole);
}

/** Texts with different facts differ materially. Comparing these is far cheaper than asking for each pair. */
export function factsOf(text: string): string {
  return summarise(read(text));
}

function summarise({ line, terms }: Reading): string {
  const numbers: string[] = [];
  const rules: string[] = [];
  let negations = 0;
  for (const term of terms) {
    if (term.value) {
      // "One of the doors" and "first, open it" count nothing.
      if (!term.value.isWeak || term.value.unit || line.isCounted(term.next)) numbers.push(term.key);
    } else if (isReference(term)) {
      numbers.push(term.form.replace(/^\P{N}+(?=\p{N})/u, ''));
    } else if (term.role === 'bound') {
      const isNegated = followsNegation(terms, term);
      rules.push(isNegated ? negatedBound(term.meaning) : term.meaning);
      if (isNegated) negations--;
    } else if (term.role === 'obligation') {
      const stance = stanceOf(line, terms, term);
      // "You can reset it here" is a way to say "reset it here".
      if (stance !== 'will' && !(stance === 'may' && term.form === 'can')) rules.push(stance);
      if (term.meaning === 'forbidden') negations++;
    } else if (term.role === 'negation') {
      negations++;
    }
  }
  // Numbers keep their order, since "2 parts sand, 1 part lime" is not "1 part sand, 2 parts lime".
  return [...numbers, ...rules.sort(), negations].join('\n');
}

function followsNegation(terms: Term[], { index, clause }: Term): boolean {
  return terms
    .slice(Math.max(0, index - NEGATION_REACH), index)
    .some((term) => term.role === 'negation' && term.clause === clause);
}

/** Whether one text has more of a word, and the other more of its opposite. */
function holdOpposites(readings: [Reading, Reading]): boolean {
  const surplus = new Map<string, number>();
  for (const [side, { terms }] of readings.entries()) {
    for (const { form, value } of terms) if (!value) surplus.set(form, (surplus.get(form) ?? 0) + (side === 0 ? 1 : -1));
  }
  const senses = WordSenses.of(readings[0].line.lexicon);
  const [ownA, ownB] = mapPair([1, -1], (sign) => [...surplus].filter(([, count]) => count * sign > 0).map(([form]) => form));
  const opposes = (negatives: string[], others: string[]): boolean =>
    negatives.some((negative) => senses.isNegative(negative) && others.some((other) => senses.areOpposites(negative, other)));
  return opposes(ownA, ownB) || opposes(ownB, ownA);
}
