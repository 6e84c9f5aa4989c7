import { greatest, type Line, least, type Piece, shareOf, stretches } from './geometry.js';
import { toLines } from './lines.js';
import { listMarkOf } from './paragraphs.js';
import { countWords, startsLowerCase } from './wording.js';

/** What a table says of its labels: an amount, a tick, yes or no. */
const VALUE = /^\P{L}*(?:\d|$)|^(?:yes|no|none|n\/a)$/iu;
const FEWEST_UNMARKED_ITEMS = 3;

/** The lines from `start` to before `end`, and their pieces on the left and on the right. */
interface TwoColumnList {
  start: number;
  end: number;
  sides: Piece[][];
}

/** Finds the lists among lines that no text crosses a gutter in. One more item shifts all their pairs, so these are no rows. */
export function twoColumnLists(lines: Line[], isLeft: (piece: Piece) => boolean): TwoColumnList[] {
  const sidesOf = (some: Line[]): Piece[][] => {
    const pieces = some.flatMap((line) => line.pieces);
    return [pieces.filter(isLeft), pieces.filter((piece) => !isLeft(piece))];
  };
  const isOnBothSides = (line?: Line): boolean => line !== undefined && sidesOf([line]).every((side) => side.length > 0);
  const listsAmong = (groups: Line[][], areLists: (left: Line[], right: Line[]) => boolean): TwoColumnList[] => {
    let end = 0;
    return groups.flatMap((group) => {
      const start = end;
      end += group.length;
      // Under a header or another row, it is part of a table.
      if (group.length < 2 || isOnBothSides(lines[start - 1])) return [];
      const sides = sidesOf(group);
      return areLists(toLines(sides[0]), toLines(sides[1])) ? [{ start, end, sides }] : [];
    });
  };
  let lastDrawn = 0;
  const drawnByColumn = stretches(lines, (above, line) => {
    lastDrawn = Math.max(
      lastDrawn,
      greatest(above.pieces, ({ order }) => order),
    );
    return least(line.pieces, ({ order }) => order) < lastDrawn;
  });
  const marked = new Set(lines.filter((line) => sidesOf([line]).every((side) => toLines(side).every(isItem))));
  const drawnByLine = stretches(lines, (above, line) => marked.has(above) && marked.has(line));
  return [
    ...listsAmong(drawnByColumn, (left, right) => areMarkedLists(left, right) || areAlikeItems(left, right)),
    ...listsAmong(drawnByLine, areMarkedLists),
  ];
}

/** Each side has its own bullets, numbers or boxes, so what stands in one line is not one row. */
export function areMarkedLists(left: Line[], right: Line[]): boolean {
  const isList = (lines: Line[]): boolean => {
    const first = lines.findIndex(isItem);
    const isRest = (line: Line): boolean => line.x > lines[first].x + 0.3 * line.size || startsLowerCase(line.text);
    // One line may head it.
    const items = first === 0 || first === 1 ? lines.slice(first) : [];
    return items.filter(isItem).length >= 2 && items.every((line) => isItem(line) || (line.pieces.length === 1 && isRest(line)));
  };
  return isList(left) && isList(right);
}

const isItem = (line: Line): boolean =>
  listMarkOf(line) !== undefined && line.pieces.length <= (line.pieces[0].text.length > 5 ? 1 : 2);

/**
 * For two columns with no marks, of which the whole left one is drawn first. A table's columns hold different things
 * under a header. Those of a list hold the same kind of thing, and the first is filled first.
 */
function areAlikeItems(left: Line[], right: Line[]): boolean {
  const all = [...left, ...right];
  if (right.length < FEWEST_UNMARKED_ITEMS || right.length > left.length || Math.abs(left[0].y - right[0].y) > left[0].size)
    return false;
  // The lines of a tall cell are drawn one after the other too, but they run on, or stand behind a border.
  const isPlain = (line: Line): boolean =>
    line.pieces.length === 1 &&
    line.font === left[0].font &&
    line.pieces[0].runs[0].border === undefined &&
    startsLowerCase(line.text) === startsLowerCase(left[0].text);
  if (!all.every(isPlain) || left.some(({ text }) => text.endsWith(':')) || shareOf(right, ({ text }) => VALUE.test(text)) >= 0.5)
    return false;
  const wordsIn = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + countWords(text), 0) / lines.length;
  const withDigits = (lines: Line[]): number => shareOf(lines, ({ text }) => /\d/.test(text));
  return (
    Math.abs(Math.log(wordsIn(left) / wordsIn(right))) < Math.log(1.8) && Math.abs(withDigits(left) - withDigits(right)) <= 0.5
  );
}
