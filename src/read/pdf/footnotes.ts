import { type Line, type Piece, type Run, runsOf, stretches } from './geometry.js';
import { lineOf } from './lines.js';
import { pieceOf } from './pieces.js';
import { countWords, endsSentence } from './wording.js';

const MARK = /^(?:[[(]?(?:\d{1,3}|[a-z])[\])]?|[*∗†‡§¶]{1,3})$/;
const MARK_LIST = /^[[(]?\d{1,3}(?:[,–-] ?\d{1,3})*[\])]?$/;
const LEADING_MARK = /^(?:\d{1,3}(?=[.)]? )[.)]?|[*∗†‡§¶]{1,3}) ?/;
/** What a raised number is the power of: m², 10³, (a + b)², x². */
const BASE = /(?:\d|(?<![\p{L}'’])(?:\p{L}|[cdkmμµn]m|ft|in|yd|mi|sec|sin|cos)|\b\w\))$/u;
const USUAL_POWER = /(?:(?<![\d.,])(?:10|2)|(?<!\p{L})(?:[cdkm]?m|ft))$/u;

const bare = (mark: string): string => mark.replace(/[[\]().\s]/g, '');

/** Parts the regions of a page into running text and notes, and drops the footnote marks from both. */
export function takeFootnotes(regions: Line[][], bodySize: number): { body: Line[][]; notes: Line[][] } {
  const raised = regions.flat().flatMap((line) => runsOf(line).filter((run, index) => index > 0 && run.script === 'super'));
  const cited = new Set(raised.flatMap((run) => run.text.split(',').map(bare)));
  const starts = regions.map((lines) => notesStart(lines, cited, bodySize));
  const notes = regions.flatMap((lines, index) => stretches(lines.slice(starts[index]), (_, line) => !markOf(line, cited)));
  const noted = new Set(notes.map(([first]) => markOf(first, cited)));
  const plain = plainMarks(regions.flat());
  const isMark = (run: Run, before: string): boolean => {
    const isNoted = MARK.test(run.text) && noted.has(bare(run.text));
    // An endnote's mark behind a number is known by the marks before and after it.
    if (!isNoted)
      return (
        isPlainMark(run, before) || (!USUAL_POWER.test(before) && [-1, 1].some((step) => plain.has(Number(run.text) + step)))
      );
    return !USUAL_POWER.test(before) || raised.every((other) => other === run || other.text !== run.text);
  };
  const clean = (line: Line): Line => withoutMarks(line, isMark);
  return {
    body: regions.map((lines, index) => lines.slice(0, starts[index]).map(clean)),
    notes: notes.map(([first, ...rest]) => [
      markOf(first, cited) ? withoutLeadingMark(clean(first)) : clean(first),
      ...rest.map(clean),
    ]),
  };
}

/** A raised number behind something that has no powers, such as a word or a full stop. */
function isPlainMark({ text }: Run, before: string): boolean {
  return MARK_LIST.test(text) && (!BASE.test(before) || /[\])]$/.test(text));
}

function plainMarks(lines: Line[]): Set<number> {
  const marks = lines
    .map(runsOf)
    .flatMap((runs) =>
      runs.filter((run, index) => index > 0 && run.script === 'super' && isPlainMark(run, runs[index - 1].text.slice(-8))),
    );
  return new Set(marks.map((run) => Number(run.text)).filter(Number.isInteger));
}

/** The mark with which a line starts a note. */
function markOf(line: Line, cited: Set<string>): string | undefined {
  const [first, second] = runsOf(line);
  if (first.script === 'super' && second && MARK.test(first.text)) return bare(first.text);
  const mark = bare(LEADING_MARK.exec(line.text)?.[0] ?? '');
  return mark && mark !== line.text && cited.has(mark) ? mark : undefined;
}

function notesStart(lines: Line[], cited: Set<string>, bodySize: number): number {
  const small = lines.findLastIndex((line) => line.size > 0.94 * bodySize) + 1;
  const above = lines[small - 1];
  // Small print under a sentence that goes on overleaf: a caption, or the rest of a note from the page before.
  const interrupts = above && !endsSentence(above.text) && countWords(above.text) >= 6 && lines.length - small <= 8;
  if (interrupts && lines[small]?.y - above.y > 1.5 * bodySize && lines[small].pieces.length === 1) return small;
  const first = lines.findIndex((line, index) => {
    const mark = markOf(line, cited);
    if (mark === undefined) return false;
    return index >= small || (index >= lines.length - 4 && cited.has(mark) && line.pieces[0].runs[0].script === 'super');
  });
  return first < 0 ? lines.length : first;
}

function withoutMarks(line: Line, isMark: (run: Run, before: string) => boolean): Line {
  if (!runsOf(line).some((run) => run.script === 'super')) return line;
  const clean = ({ runs }: Piece): Piece => {
    const kept: Run[] = [];
    for (const run of runs) {
      const host = kept.at(-1);
      if (host && !host.script && run.script === 'super' && isMark(run, host.text.slice(-8))) host.right = run.right;
      else kept.push({ ...run });
    }
    return pieceOf(kept);
  };
  return lineOf(line.pieces.map(clean));
}

function withoutLeadingMark(line: Line): Line {
  const [first, ...rest] = runsOf(line);
  const text = first.script ? '' : first.text.replace(/^(?:\d{1,3}[.)]?|[*∗†‡§¶]+) ?/, '');
  const runs = text ? [{ ...first, text }, ...rest] : rest;
  return runs.length > 0 ? lineOf([pieceOf(runs)]) : line;
}
