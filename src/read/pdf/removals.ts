import type { Removal, RemovalKind } from '../../model/blocks.js';

const EXAMPLE_LENGTH = 120;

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

  list(): Removal[] {
    return [...this.#byKey.values()];
  }
}
