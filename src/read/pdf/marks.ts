import { traceOf } from '../traces.js';
import { areaOf, greatest, groupBy, type Line, least, type Mark, type Run, runsOf, type Sheet } from './geometry.js';

/** Of the page's height. */
const MARGIN_ZONE = 0.15;

/** Takes out the logos and ornaments that stand above or below the text, at the same place on several pages. */
export function removeRunningMarks(sheets: Sheet[]): void {
  const inMargins = sheets.flatMap(({ lines, marks, height, page }) => {
    const top = Math.min(MARGIN_ZONE * height, lines[0] ? lines[0].y - lines[0].size : height);
    const bottom = Math.max((1 - MARGIN_ZONE) * height, lines.at(-1)?.y ?? 0);
    return marks.filter((mark) => mark.bottom <= top || mark.top >= bottom).map((mark) => ({ mark, page }));
  });
  const alike = groupBy(inMargins, ({ mark }) => `${mark.trace} ${Math.round(mark.x)} ${Math.round(mark.top)}`);
  const repeated = [...alike.values()].filter((group) => group.some(({ page }) => page !== group[0].page));
  const running = new Set(repeated.flat().map(({ mark }) => mark));
  for (const sheet of sheets) sheet.marks = sheet.marks.filter((mark) => !running.has(mark));
}

/**
 * Hands the trace of each picture and drawing to the text beside it, or else to the text above and below.
 * One with no trace of its own is known by `file`, so its text merges only with that of an exact copy.
 */
export function traceMarks({ marks, lines, page, width, height }: Sheet, file: string): void {
  const byRun = new Map<Run, string[]>();
  for (const mark of marks) {
    const isBackground = areaOf(mark) > 0.9 * width * height;
    if (isBackground) continue;
    for (const line of neighboursOf(mark, lines)) {
      const gapTo = (run: Run): number => (run.script ? width : Math.max(mark.x - run.right, run.x - mark.right, 0));
      const run = runsOf(line).reduce((best, each) => (gapTo(each) < gapTo(best) ? each : best));
      // Where it stands tells a lock in one column from a lock in the next.
      const place = `${Math.round((mark.x - run.x) / run.size)} ${Math.sign(Math.trunc((mark.top - run.y) / run.size))}`;
      const trace = `${mark.trace ?? `${file} ${page} ${mark.top}`} ${place}`;
      if (!byRun.get(run)?.push(trace)) byRun.set(run, [trace]);
    }
  }
  for (const [run, traces] of byRun) run.traces = [...(run.traces ?? []), traceOf('picture', traces.join())];
}

function neighboursOf({ top, bottom }: Mark, lines: Line[]): Line[] {
  const beside = lines.filter(({ y, size }) => y > top && y - 0.7 * size < bottom);
  if (beside.length > 0) return beside;
  const [above, below] = [greatest(lines, ({ y }) => (y <= top ? y : 0)), least(lines, ({ y }) => (y > top ? y : Infinity))];
  return lines.filter(({ y }) => y === above || y === below);
}
