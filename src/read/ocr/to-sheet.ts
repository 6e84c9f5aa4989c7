import { greatest, least, median, type Run, type Sheet, stretches } from '../pdf/geometry.js';
import { linesOfRuns } from '../pdf/lines.js';
import { isSure, type RecognisedLine } from './legibility.js';

/** The usual line of every picture is scaled to this size, since a picture's own resolution is seldom known. */
const BODY_SIZE = 11;
/** Measured heights vary by this factor within one font. */
const HEIGHT_NOISE = 1.22;
/** A line from the foot of a "g" to the top of an "h", in font sizes. */
const LINE_HEIGHT = 0.95;
/** In font sizes. */
const WIDEST_SPACE = 0.7;
/** What a table's borders are taken for. */
const BORDER = /^[|_[\]]*$/;

/** Sets recognised words on a sheet, so that they are laid out as the text of a PDF is. */
export function toSheet(found: RecognisedLine[], page: number, paper?: { width: number; height: number }): Sheet {
  const lines = found
    .map((line) => ({ ...line, words: line.words.filter(({ text }) => !BORDER.test(text)) }))
    .filter(({ words }) => words.length > 0);
  const usual = median(lines.flatMap(({ words, height }) => words.map(() => height))) || BODY_SIZE;
  const scale = (BODY_SIZE * LINE_HEIGHT) / usual;
  const isTurned = median(lines.flatMap(({ words, isSideways }) => words.map(() => Number(isSideways)))) === 1;
  const baselines = sharedBaselines(lines, isTurned, usual);
  // The engine's order of reading holds only for an upright page.
  const runs = (isTurned ? [...baselines.keys()] : lines).flatMap((line) => {
    const ratio = line.height / usual;
    const size = Math.max(ratio, 1 / ratio) < HEIGHT_NOISE ? BODY_SIZE : Math.max(1, Math.round(ratio * BODY_SIZE));
    const y = scale * (baselines.get(line) ?? 0);
    const phrases = stretches(line.words, (left, word) => scale * (word.x - left.right) < WIDEST_SPACE * size);
    return phrases.map((words): Run => {
      const text = words.map((word) => word.text).join(' ');
      const doubtful = words.filter((word) => !isSure(word)).map((word) => word.text);
      const [x, right] = [scale * least(words, (word) => word.x), scale * greatest(words, (word) => word.right)];
      return { text, x, right, y, size, font: 'recognised', page, order: 0, isRecognised: true, doubtful };
    });
  });
  const [width, height] = paper && !isTurned ? [scale * paper.width, scale * paper.height] : evenMargins(runs);
  return { page, width, height, sideways: false, lines: linesOfRuns(runs), marks: [] };
}

/** The size of a paper that has the same margin on both sides of the text. */
function evenMargins(runs: Run[]): [width: number, height: number] {
  if (runs.length === 0) return [0, 0];
  return [
    greatest(runs, ({ right }) => right) + least(runs, ({ x }) => x),
    greatest(runs, ({ y }) => y) + least(runs, ({ y }) => y),
  ];
}

/** The cells of one row are measured apart, and come out a little higher or lower. Lines that cross the others go below them. */
function sharedBaselines(lines: RecognisedLine[], isTurned: boolean, usual: number): Map<RecognisedLine, number> {
  const sorted = lines.filter(({ isSideways }) => isSideways === isTurned).sort((a, b) => a.baseline - b.baseline);
  const rows = stretches(sorted, (_, line, [first]) => line.baseline - first.baseline < 0.4 * usual);
  const gap = 4 * usual;
  const shift = isTurned ? gap - sorted[0].baseline : 0;
  const foot = shift + (sorted.at(-1)?.baseline ?? 0);
  return new Map([
    ...rows.flatMap((row) => row.map((line) => [line, shift + row[0].baseline] as const)),
    ...lines.filter(({ isSideways }) => isSideways !== isTurned).map((line, index) => [line, foot + gap * (index + 1)] as const),
  ]);
}
