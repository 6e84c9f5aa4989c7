/** Text and its place, in points. `x` runs along the writing, and `y` is the baseline's distance from the top. */
export interface Placed {
  text: string;
  x: number;
  right: number;
  y: number;
  size: number;
  font: string;
  page: number;
  /** When the document draws it. Most programs draw in reading order, cell by cell, but none has to. */
  order: number;
}

/** Letters of one font, drawn in one go. */
export interface Run extends Placed {
  /** A raised or lowered run has the `y` of the text that it belongs to. */
  script?: 'super' | 'sub';
}

/** Runs on one baseline with no more than a word space between them: a line of one column or one cell. */
export interface Piece extends Placed {
  runs: Run[];
}

/** All pieces on one baseline. */
export interface Line extends Placed {
  pieces: Piece[];
}

/** A page, or one column of a page, that is read from top to bottom. */
export interface Region {
  left: number;
  /** Where its lines wrap. */
  right: number;
}

export interface FlowLine extends Line {
  region: Region;
}

/** The text of one page that runs in one direction, turned upright. */
export interface Sheet {
  page: number;
  width: number;
  height: number;
  /** Most of the page's text runs in another direction. */
  sideways: boolean;
  lines: Line[];
}

export const widthOf = (placed: Placed): number => placed.right - placed.x;

export const overlaps = (a: { x: number; right: number }, b: { x: number; right: number }): boolean =>
  a.x < b.right && b.x < a.right;

export const isSameSize = (a: Placed, b: Placed): boolean => Math.abs(a.size - b.size) <= 0.06 * a.size;

export const runsOf = (line: Line): Run[] => line.pieces.flatMap((piece) => piece.runs);

export function least<T>(items: T[], measure: (item: T) => number): number {
  return items.reduce((found, item) => Math.min(found, measure(item)), Number.POSITIVE_INFINITY);
}

export function greatest<T>(items: T[], measure: (item: T) => number): number {
  return -least(items, (item) => -measure(item));
}

export function shareOf<T>(items: T[], test: (item: T, index: number) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

export function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Cuts a sequence wherever an item does not continue the stretch before it. */
export function stretches<T>(items: T[], continues: (last: T, item: T, stretch: T[]) => boolean): T[][] {
  const found: T[][] = [];
  for (const item of items) {
    const stretch = found.at(-1);
    if (stretch && continues(stretch[stretch.length - 1], item, stretch)) stretch.push(item);
    else found.push([item]);
  }
  return found;
}

/** The value that most of the letters have. `items` must not be empty. */
export function dominant<T extends { text: string }, Value>(items: T[], read: (item: T) => Value): Value {
  let best = read(items[0]);
  if (items.length === 1) return best;
  const letters = new Map<Value, number>();
  for (const item of items) {
    const value = read(item);
    const count = (letters.get(value) ?? 0) + item.text.length;
    letters.set(value, count);
    if (count > (letters.get(best) ?? 0)) best = value;
  }
  return best;
}
