import {
  dominant,
  type FlowLine,
  groupBy,
  isSameSize,
  type Line,
  median,
  type Run,
  runsOf,
  type Sheet,
  shareOf,
  widthOf,
} from './geometry.js';
import { endsSentence, HAS_UNSPACED, runsOn } from './wording.js';

/** How the document is set. A font's name often says nothing, so fonts are known by how they are used. */
export interface Style {
  bodySize: number;
  /** The fonts of running text. A line in none of them is bold, italic or otherwise set off. */
  bodyFonts: Set<string>;
  codeFonts: Set<string>;
  /** Distance between the baselines of a paragraph, in font sizes, by font size. */
  leading: Map<number, number>;
  /** Paragraphs have space between them, so a short line alone says little. */
  isSpaced: boolean;
}

/** Double spacing, and a little more. */
export const WIDEST_LEADING = 2.6;
const UNKNOWN_LEADING = 1.45;
const COURIER_WIDTH = 0.6;

/** In a short document the small print of the margins can outweigh the body. */
export function bodySizeOf(sheets: Sheet[]): number {
  const inner = sheets.flatMap(({ lines, height }) => lines.filter(({ y }) => y > 0.07 * height && y < 0.92 * height));
  const measured = inner.length > 0 ? inner : sheets.flatMap(({ lines }) => lines);
  return measured.length > 0 ? dominant(measured, (line) => line.size) : 0;
}

export function styleOf(lines: FlowLine[], bodySize: number): Style {
  const runs = lines.flatMap(runsOf);
  const pairs = lines.slice(1).flatMap((below, index) => {
    const above = lines[index];
    const leading = (below.y - above.y) / below.size;
    return above.region === below.region && isSameSize(above, below) && leading > 0.9 ? [{ above, below, leading }] : [];
  });
  const wraps = pairs.filter(
    ({ above, below, leading }) => leading < WIDEST_LEADING && above.pieces.length === 1 && runsOn(above, below),
  );
  const leading = new Map<number, number>();
  for (const [size, group] of groupBy(wraps, ({ below }) => below.size)) {
    leading.set(size, median(group.map((wrap) => wrap.leading)) ?? UNKNOWN_LEADING);
  }
  const ends = pairs.filter(({ above, below }) => endsSentence(above.text) && above.font === below.font);
  const isSpaced = shareOf(ends, (end) => end.leading > leadingOf(end.below, leading) + 0.2) >= 0.3;
  return { bodySize, bodyFonts: bodyFontsOf(runs), codeFonts: codeFontsOf(runs), leading, isSpaced };
}

export const leadingOf = (line: Line, leading: Style['leading']): number => leading.get(line.size) ?? UNKNOWN_LEADING;

export const isCode = (line: Line, style: Style): boolean => runsOf(line).every((run) => style.codeFonts.has(run.font));

/** A path or a version in inline code is broken behind its dots and slashes, which then are in the code font too. */
export function breaksInCode(above: Line, below: Line, style: Style): boolean {
  const [last, first] = [above.pieces.at(-1)?.runs.at(-1), below.pieces[0].runs[0]];
  return last?.font === first.font && style.codeFonts.has(first.font) && /\S[./_-]$/.test(above.text.slice(-2));
}

const lettersIn = (runs: Run[]): number => runs.reduce((sum, run) => sum + run.text.length, 0);

function bodyFontsOf(runs: Run[]): Set<string> {
  const total = lettersIn(runs);
  const fonts = [...groupBy(runs, (run) => run.font)].map(([font, group]) => ({ font, group, share: lettersIn(group) / total }));
  fonts.sort((a, b) => b.share - a.share);
  const setsSentences = (group: Run[]): boolean => shareOf(group, (run) => /[.。]/.test(run.text.slice(-1))) > 0.1;
  const body = fonts.filter(({ share, group }, rank) => rank === 0 || (share > 0.15 && setsSentences(group)));
  return new Set(body.map(({ font }) => font));
}

/** None where nearly everything is monospaced, as in a typewritten document. */
function codeFontsOf(runs: Run[]): Set<string> {
  const monospaced = [...groupBy(runs, (run) => run.font)].filter(([, group]) => isMonospaced(group));
  const isTypewritten = lettersIn(monospaced.flatMap(([, group]) => group)) > 0.8 * lettersIn(runs);
  return new Set(isTypewritten ? [] : monospaced.map(([font]) => font));
}

function isMonospaced(runs: Run[]): boolean {
  if (runs.some((run) => HAS_UNSPACED.test(run.text))) return false;
  const samples = [...new Map(runs.filter((run) => /[a-z]{2}/i.test(run.text)).map((run) => [run.text, run])).values()];
  const widths = samples.map((run) => widthOf(run) / run.size / run.text.length);
  const usual = median(widths) ?? 0;
  if (widths.length < 4 && Math.abs(usual - COURIER_WIDTH) > 0.003) return false;
  return shareOf(widths, (width) => Math.abs(width - usual) < 0.004) >= 0.7;
}
