import type { Span } from '../model/blocks.js';
import { isName } from '../terms/codes.js';
import { mapPair, type Pair, SIDES, type Term } from '../terms/term.js';
import { type Comparison, isInCode, spanOf, textOf } from './comparison.js';
import { forEachAligned } from './edits.js';
import { haveSameCode, identityForm } from './identity.js';

const PLACEHOLDER = '\ufffc';
const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The terms in which two texts vary, where every difference is on the allow-list. With those terms blanked out the two must be
 * duplicates, so a difference that reading overlooked still keeps both.
 */
export function findVariation(comparison: Comparison): Pair<Term[]> | undefined {
  const { passages, terms, edits, respelled } = comparison;
  if (!edits.every((edit) => areOwnNames(comparison, edit.terms))) return undefined;
  const respellings = respelled.map((pair) => mapPair(pair, (term) => [term]));
  if (!respellings.every((stretch) => areOwnNames(comparison, stretch)) || !haveSameCode(...passages)) return undefined;

  const varying = [...edits.map((edit) => edit.terms), ...respellings];
  forEachAligned(terms, edits, (a, b) => {
    if (a.form === b.form && isSpelledOtherwise(comparison, a, b)) varying.push([[a], [b]]);
  });
  if (varying.some((stretch) => SIDES.some((side) => stretch[side].some((term) => isInCode(comparison, side, term)))))
    return undefined;
  const [restA, restB] = mapPair(passages, ({ text }, side) => {
    const spans = varying.map((stretch) => spanOfVariation(comparison, side, stretch[side]));
    return identityForm(blankOut(text, spans));
  });
  return restA === restB
    ? mapPair(terms, (_, side) => varying.flatMap((stretch) => stretch[side]).sort((a, b) => a.index - b.index))
    : undefined;
}

/** Whether a stretch of each text is that document's own product name, which the other text doesn't mention. */
export function areOwnNames(comparison: Comparison, stretch: Pair<Term[]>): boolean {
  if (!mayBeName(comparison, 0, stretch[0]) || !mayBeName(comparison, 1, stretch[1])) return false;
  const words = mapPair(stretch, (terms, side) => terms.flatMap((term) => wordsIn(textOf(comparison, side, term))));
  return SIDES.every((side) => {
    const { names = [], text } = comparison.passages[side];
    const other = comparison.passages[1 - side];
    const own = words[side].filter((word) => !words[1 - side].includes(word));
    if (own.length === 0) return false;
    const configured = names
      .filter((name) => isConfigured(name) && text.toLowerCase().includes(name.toLowerCase()))
      .flatMap(wordsIn);
    const isOwnName = own.every((word) => configured.includes(word))
      ? stretch[side].every((term) => !term.value?.unit || own.length > 1)
      : own.every((word) => names.includes(word) && !other.names?.includes(word)) &&
        stretch[side].every((term) => looksLikeProduct(comparison, side, term));
    return isOwnName && !wordsIn(other.text).some((word) => own.includes(word));
  });
}

/** Most changes are no names, and this spares them the rest. Only a configured name may be written as any other word is. */
function mayBeName(comparison: Comparison, side: 0 | 1, terms: Term[]): boolean {
  const { names = [] } = comparison.passages[side];
  if (names.length === 0 || terms.length === 0 || terms.length >= 6 || terms.every(({ value }) => value?.unit)) return false;
  return terms.every((term) => looksLikeProduct(comparison, side, term)) || names.some(isConfigured);
}

export const isConfigured = (name: string): boolean => name !== name.toLowerCase();

function looksLikeProduct({ lines, passages }: Comparison, side: 0 | 1, { role, value, from, next }: Term): boolean {
  const line = lines[side];
  if (role === 'model') return true;
  // In a heading of capitalised words, every word looks like a name.
  if (role === 'word') return isName(line, from) && passages[side].kind !== 'heading';
  if (!value || value.unit || value.kind === 'date' || value.manner !== '') return false;
  if (line.at(from).type === 'word') return value.name !== '' && !line.is(from - 1, 'grade') && !line.is(from - 1, 'copula');
  const isIntroduced =
    line.is(from - 1, 'determiner') || isName(line, from - 1) || passages[side].names?.includes(line.at(from - 1).word) === true;
  const countsThings = line.isCounted(next) && line.at(next).word.endsWith('s') && line.is(from - 1, 'determiner');
  return /^\d{3,}$/.test(line.at(from).text) && isIntroduced && line.follows(from) && !countsThings;
}

/** A word that differs only in its capitals is left for the identity form, which knows where they matter. */
function isSpelledOtherwise(comparison: Comparison, a: Term, b: Term): boolean {
  const [textA, textB] = [textOf(comparison, 0, a), textOf(comparison, 1, b)];
  if (textA === textB) return false;
  return a.value ? a.value.isExact || a.value.unit !== undefined : textA.toLowerCase() !== textB.toLowerCase();
}

function spanOfVariation({ lines, passages }: Comparison, side: 0 | 1, terms: Term[]): Span {
  const [start, end] = spanOf(lines[side], { from: terms[0].from, next: terms[terms.length - 1].next });
  // The closing bracket of "thirty (30)"
  const isOpen = /\([^)]*$/.test(passages[side].text.slice(start, end)) && passages[side].text[end] === ')';
  return [start, isOpen ? end + 1 : end];
}

/** A run of neighbouring spans leaves one placeholder, since "mph" is one word and "miles per hour" three. */
function blankOut(text: string, spans: Span[]): string {
  let rest = '';
  let position = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const between = text.slice(position, Math.max(start, position));
    if (rest === '' || !/^[\s–-]*$/.test(between)) rest += between + PLACEHOLDER;
    position = Math.max(position, end);
  }
  // A sign is inside its span, so a hyphen beside one only joins: "30-day", "2-3".
  return (rest + text.slice(position)).replace(/(?:(?<=\d) ?[–-] ?)?\ufffc(?:-(?=\p{L}))?/gu, PLACEHOLDER);
}
