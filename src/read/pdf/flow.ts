import { splitColumns } from './columns.js';
import { takeFootnotes } from './footnotes.js';
import { type FlowLine, greatest, type Line, least, median, type Sheet, widthOf } from './geometry.js';
import { runsOn } from './wording.js';

export interface Flow {
  /** The running text of all pages, in reading order. */
  lines: FlowLine[];
  /** Footnotes and sideways text, which must not interrupt a paragraph. */
  asides: FlowLine[][];
}

export function toFlow(sheets: Sheet[], bodySize: number): Flow {
  const body: FlowLine[][] = [];
  const asides: FlowLine[][] = [];
  const usualMargin = median(sheets.map((sheet) => wrapMargin(sheet.lines)).filter(Number.isFinite));
  for (const sheet of sheets) {
    const stray = startsWithStrayHeader(sheet, bodySize) ? 1 : 0;
    const regions = splitColumns(sheet.lines.slice(stray));
    // A narrow column in which no line wraps is a list, and its longest line is no more full than the others.
    const hasOwnMargin = (lines: Line[]): boolean =>
      regions.length > 1 && (Number.isFinite(wrapMargin(lines)) || lines.some((line) => widthOf(line) > sheet.width / 2));
    const place = (lines: Line[]): FlowLine[] =>
      inRegion(lines, hasOwnMargin(lines) ? 0 : (usualMargin ?? mirroredMargin(sheet)));
    const parts = takeFootnotes(regions, bodySize);
    if (stray) asides.push(place(sheet.lines.slice(0, stray)));
    for (const lines of parts.body) (sheet.sideways ? asides : body).push(place(lines));
    for (const note of parts.notes) asides.push(place(note));
  }
  return { lines: body.flat(), asides };
}

/** Small print in the top margin that stands only once can't be removed, but is no part of the text around it. */
function startsWithStrayHeader({ page, height, lines: [first, second] }: Sheet, bodySize: number): boolean {
  if (page === 1 || !second || first.y > 0.07 * height) return false;
  return first.size < 0.95 * Math.min(bodySize, second.size) && second.y - first.y > 2 * first.size;
}

/** How far the lines reach that evidently wrap; -Infinity where none does. */
function wrapMargin(lines: Line[]): number {
  const wrapping = lines.filter((line, index) => lines[index + 1] && runsOn(line, lines[index + 1]));
  return greatest(wrapping, (line) => line.right);
}

const mirroredMargin = (sheet: Sheet): number => sheet.width - least(sheet.lines, (line) => line.x);

function inRegion(lines: Line[], pageMargin: number): FlowLine[] {
  const right = Math.max(pageMargin, wrapMargin(lines)) || greatest(lines, (line) => line.right);
  const region = { left: least(lines, (line) => line.x), right };
  return lines.map((line) => ({ ...line, region }));
}
