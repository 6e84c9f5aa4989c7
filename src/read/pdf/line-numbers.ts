import { greatest, type Line, least, type Piece, type Sheet, shareOf, widthOf } from './geometry.js';
import { lineOf } from './lines.js';
import type { Removals } from './removals.js';
import { endsSentence, leavesRoom, runsOn } from './wording.js';

type Side = 'left' | 'right';

/** Numbers down one side of a page, outside all of its text. */
interface Column {
  sheet: Sheet;
  numbers: Piece[];
  /** The sheet's lines without them. */
  rest: Line[];
}

const NUMBER = /^[1-9]\d{0,4}$/;
/** Of the page's height. A header or a footer may be wider than the text. */
const MARGIN_ZONE = 0.08;

/**
 * Takes out the line numbers of contracts, pleadings and manuscripts. The numbers of a list or a table count items,
 * and these count lines, also in the middle of a sentence. One page that shows this speaks for the others.
 */
export function removeLineNumbers(sheets: Sheet[], removals: Removals): void {
  for (const side of ['left', 'right'] as const) {
    const columns = sheets.flatMap((sheet) => columnOf(sheet, side) ?? []);
    const proven = columns.filter(countsLines).map(({ numbers }) => numbers[0]);
    for (const { sheet, numbers, rest } of columns) {
      if (!proven.some((other) => other.size === numbers[0].size && isAligned(other, numbers[0]))) continue;
      for (const { text } of numbers) removals.add('line-number', text);
      sheet.lines = rest;
    }
  }
}

const isAligned = (a: Piece, b: Piece): boolean => Math.min(Math.abs(a.x - b.x), Math.abs(a.right - b.right)) < 0.4 * a.size;

function columnOf(sheet: Sheet, side: Side): Column | undefined {
  const outwards = (piece: Piece): number => (side === 'left' ? -piece.right : piece.x);
  const ends = sheet.lines
    .map(({ pieces }) => pieces[side === 'left' ? 0 : pieces.length - 1])
    .filter(({ text }) => NUMBER.test(text));
  const outermost = ends.toSorted((a, b) => outwards(b) - outwards(a))[0];
  const numbers = ends.filter((number) => isAligned(number, outermost));
  const step = numbers.length > 1 ? Number(numbers[1].text) - Number(numbers[0].text) : 1;
  if (!outermost || step < 1 || numbers.some(({ text }, index) => Number(text) !== Number(numbers[0].text) + index * step))
    return undefined;

  const listed = new Set(numbers);
  const rest = sheet.lines.flatMap((line) => {
    const pieces = line.pieces.filter((piece) => !listed.has(piece));
    return pieces.length > 0 ? lineOf(pieces) : [];
  });
  const body = rest.filter(({ y }) => Math.min(y, sheet.height - y) > MARGIN_ZONE * sheet.height);
  const edge = least(numbers, outwards);
  return body.every((line) => (side === 'left' ? -line.x : line.right) < edge) ? { sheet, numbers, rest } : undefined;
}

function countsLines({ numbers, rest, sheet }: Column): boolean {
  if (numbers.length < 2) return false;
  const indexes = numbers.map((number) => rest.findIndex(({ y, size }) => Math.abs(y - number.y) < 0.5 * size));
  const step = Number(numbers[1].text) - Number(numbers[0].text);
  const margin = greatest(rest, ({ right }) => right);
  const followsFullLine = (index: number): boolean => {
    const [above, line] = [rest[index - 1], rest[index]];
    return above && line && widthOf(above) > 0.4 * sheet.width && !endsSentence(above.text) && !leavesRoom(above, line, margin);
  };
  const continued = indexes.filter(followsFullLine);
  const wraps = continued.filter((index) => runsOn(rest[index - 1], rest[index])).length;
  // In German a line may well start with a capital, so there the sign is a sentence that ends after two full lines.
  const endsAfterTwo = continued.some((index) => endsSentence(rest[index].text) && followsFullLine(index - 1));
  // Where every fifth line is numbered, blank lines may count too.
  const keepsStep = shareOf(
    indexes.slice(1),
    (index, before) => Math.min(index, indexes[before]) < 0 || index - indexes[before] <= step,
  );
  return keepsStep >= 0.8 && (wraps >= 3 || endsAfterTwo || (wraps > 0 && rest.some(({ text }) => endsSentence(text))));
}
