import { readFileSync } from 'node:fs';
import { mapPair, type Pair } from '../src/terms/term.js';
import type { Files } from './corpus.js';

export type Placing = 'versions' | 'strangers';

const NAMES: Record<Placing, Pair<string>> = { versions: ['notes-v1.md', 'notes-v2.md'], strangers: ['desk.md', 'quay.md'] };
const TITLES = ['Notes for members', 'Questions', 'Handbook', 'Conditions', 'Getting around', 'Guide', 'Money'];
/** How many sentences stand before and after the pair. */
const MARGINS = [
  [1, 1],
  [0, 0],
  [0, 4],
  [6, 0],
  [4, 5],
];
const OTHER_CONFLICT = ['A spare badge costs 4 pounds at reception.', 'A spare badge costs 7 pounds at reception.'];

export function alone(texts: Pair<string>, placing: Placing): Files {
  return Object.fromEntries(NAMES[placing].map((name, side) => [name, texts[side]]));
}

/** Under a title and among other sentences, in one of many ways, so that the fit learns to look past them. */
export function onAPage(texts: Pair<string>, placing: Placing, way: number): Files {
  const filler = readFileSync('eval/written/pairs/filler.txt', 'utf8').trim().split('\n');
  const [before, after] = MARGINS[way % MARGINS.length];
  const pages = mapPair(texts, (text, side) => {
    // Two versions share their title and their other sentences, and strangers share neither.
    const own = placing === 'versions' ? 0 : side;
    const sentences = Array.from({ length: before + after }, (_, at) => filler[(way + 10 * own + at) % filler.length]);
    const changed = [[text], [text, OTHER_CONFLICT[side]], [text], [OTHER_CONFLICT[side], text]][way % 4];
    const headings = [`# ${TITLES[(way + own) % TITLES.length]}`, ...(way % 3 === 0 ? ['## Details'] : [])];
    return [...headings, ...sentences.toSpliced(before, 0, ...changed)].join('\n\n');
  });
  return alone(pages, placing);
}

export const isPartOfPage = (text: string): boolean => OTHER_CONFLICT.includes(text);
