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
  isStruck?: boolean;
  /** Of the pictures, icons and drawings in it or beside it. */
  traces?: string[];
  /** Where a table's border stands, close before it. */
  border?: number;
  /** The height of the next ruling line below it. */
  rowEnd?: number;
  /** It is on a right-to-left page, whose `x` runs from the right. Its text is still as seen from the left. */
  isMirrored?: boolean;
  /** It comes from character recognition, ours or a scanner's. */
  isRecognised?: boolean;
  /** Its words that recognition is not sure of. */
  doubtful?: string[];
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
  marks: Mark[];
}

export interface Box {
  x: number;
  right: number;
  top: number;
  bottom: number;
}

/** Something that is seen on a page and is no text. */
export interface Mark extends Box {
  /** Absent where nothing identifies it. */
  trace?: string;
  isPicture?: boolean;
  /** How many of a drawing's shapes are curved. */
  curves?: number;
}

export function boxAround(points: number[][]): Box {
  const [across, down] = [(point: number[]): number => point[0], (point: number[]): number => point[1]];
  return { x: least(points, across), right: greatest(points, across), top: least(points, down), bottom: greatest(points, down) };
}

export const areaOf = ({ x, right, top, bottom }: Box): number => (right - x) * (bottom - top);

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
