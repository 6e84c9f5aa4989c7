import type { Comparison } from './comparison.js';
import type { Term } from './term.js';

const NUMBERING_COLUMN = /^(?:#|§|no\.?|nr\.?|n[º°]|id|pos\.?|index|number|nummer)$|\b(?:id|no\.|nr\.)$/;

/** The number of the table cell in which a term stands, from 0. */
export function cellOf({ terms }: Comparison, side: 0 | 1, { index }: Term): number {
  return terms[side].slice(0, index).filter((term) => term.key === '|').length;
}

/** Whether its place makes a number a label: at the head of a heading, or in a column of references. */
export function isPlacedAsLabel(comparison: Comparison, side: 0 | 1, term: Term): boolean {
  const { kind, columns } = comparison.passages[side];
  if (term.value?.unit) return false;
  if (kind === 'heading') return term.index === 0 && comparison.lines[side].at(0).type === 'digits';
  const column = columns?.[cellOf(comparison, side, term)]?.trim().toLowerCase();
  if (!column) return false;
  const { lexicon } = comparison.lines[side];
  // A column of "pages" counts them.
  return (
    NUMBERING_COLUMN.test(column) ||
    (!column.endsWith('s') && (lexicon.has(column, 'label') || lexicon.has(column, 'model'))) ||
    column.includes('§')
  );
}
