import { diff } from 'fast-myers-diff';
import type { Statement } from '../../src/model/corpus.js';

const LONGEST_TEXT = 900;
const LONGEST_CONTEXT = 110;

/** One pair as a labeller reads it: where each side stands, and then the two texts, or one with the edits marked. */
export function describePair(name: string, a: Statement, b: Statement): string {
  const [placeA, placeB] = [a, b].map(placeOf);
  const files = a.place.document.replace(/^[^/]*/, '') === b.place.document.replace(/^[^/]*/, '') ? [b] : [a, b];
  return [
    `#${name} ${files.map(({ place }) => place.document.slice(-70)).join(' vs ')}${a.kind === 'code' ? ' (code)' : ''}`,
    ...(placeA === placeB ? [`@ ${placeA}`] : [`@A ${placeA}`, `@B ${placeB}`]),
    textsOf(a.text.slice(0, LONGEST_TEXT), b.text.slice(0, LONGEST_TEXT)),
    '',
  ].join('\n');
}

function placeOf({ place, lead, columns }: Statement): string {
  const parts = [
    place.heading?.split(' > ').slice(-2).join(' > '),
    lead && `lead-in: ${lead.slice(-LONGEST_CONTEXT)}`,
    columns && `columns: ${columns.join(' | ')}`,
  ];
  return parts.flatMap((part) => (part ? [part.slice(0, 1.5 * LONGEST_CONTEXT)] : [])).join(' ‖ ');
}

function textsOf(a: string, b: string): string {
  const [wordsA, wordsB] = [a.split(' '), b.split(' ')];
  const edits = [...diff(wordsA, wordsB)];
  const changed = edits.reduce((sum, [fromA, toA, fromB, toB]) => sum + toA - fromA + toB - fromB, 0);
  if (edits.length > 5 || changed > 0.4 * (wordsA.length + wordsB.length)) return `A: ${a}\nB: ${b}`;
  const parts: string[] = [];
  let at = 0;
  for (const [fromA, toA, fromB, toB] of edits) {
    parts.push(...wordsA.slice(at, fromA), `{${wordsA.slice(fromA, toA).join(' ')}→${wordsB.slice(fromB, toB).join(' ')}}`);
    at = toA;
  }
  return [...parts, ...wordsA.slice(at)].join(' ');
}
