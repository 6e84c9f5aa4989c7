import type { Removal, RemovalKind } from '../../model/blocks.js';
import { groupBy } from './geometry.js';

const EXAMPLE_LENGTH = 120;
const MOST_WORDINGS = 4;

export const maskDigits = (text: string): string => text.replace(/\d+/g, '#');

/** Counts what is left out. Page numbers and contents lines are one entry each; headers are one for each wording. */
export class Removals {
  readonly #byKey = new Map<string, Removal>();

  add(kind: RemovalKind, text: string): void {
    const key = kind === 'header' || kind === 'footer' ? `${kind} ${maskDigits(text)}` : kind;
    const known = this.#byKey.get(key);
    if (known) known.count++;
    else this.#byKey.set(key, { kind, text: [...text].slice(0, EXAMPLE_LENGTH).join(''), count: 1 });
  }

  /** A book has a running head for every section, so the rarer wordings share one entry. */
  list(): Removal[] {
    return [...groupBy([...this.#byKey.values()], ({ kind }) => kind).values()].flatMap((removals) => {
      const rare = removals.sort((a, b) => b.count - a.count).splice(MOST_WORDINGS);
      return rare.length > 0 ? [...removals, { ...rare[0], count: rare.reduce((sum, { count }) => sum + count, 0) }] : removals;
    });
  }
}
