import { type Box, boxAround, dominant, groupBy, type Mark, type Run, type Sheet, stretches } from '../geometry.js';
import { linesOfRuns } from '../lines.js';
import { isRightToLeft } from '../right-to-left.js';
import type { Annotations } from './annotations.js';
import type { Drawing } from './drawing.js';
import { figuresOf } from './figures.js';
import type { Glyph } from './glyphs.js';
import { takeFilledBlanks, withInserts, withoutBlanks } from './inserts.js';
import type { Point } from './matrix.js';
import { withoutOverprint } from './overprint.js';
import { mirrored, noteRules, rulesOf } from './rules.js';
import { toRuns } from './runs.js';
import { markStruck } from './strikes.js';

const WATERMARK_SIZE = 20;
/** For a page with no text of its own. */
const PLAIN_TYPE = { size: 11, font: '' };

export interface Page extends Drawing, Annotations {
  page: number;
  /** Left, bottom, right and top. */
  view: number[];
}

/** The page as it is held to read text that runs in one direction. */
interface Frame {
  width: number;
  height: number;
  place(point: Point): Point;
}

/** At least one. The page's own rotation is ignored: what counts is the direction in which the text is written. */
export function toSheets(page: Page, watermarks: string[]): Sheet[] {
  const isWatermark = ({ turns, size }: Glyph): boolean => Math.abs(turns - Math.round(turns)) > 0.15 && size >= WATERMARK_SIZE;
  for (const letters of stretches(page.glyphs.filter(isWatermark), (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 2 * a.size)) {
    watermarks.push(letters.map(({ text, follows }, index) => (index > 0 && follows ? ` ${text}` : text)).join(''));
  }
  const text = page.glyphs.filter((glyph) => !isWatermark(glyph));
  const directions = [...groupBy(text, ({ turns }) => (Math.round(turns) + 4) % 4)].sort(([, a], [, b]) => b.length - a.length);
  const [[turns, glyphs] = [0, []], ...others] = directions;
  return [
    sheetOf(page, glyphs, frameOf(turns, page.view), false),
    ...others.map(([turn, group]) => sheetOf({ ...page, pictures: [], overlays: [] }, group, frameOf(turn, page.view), true)),
  ];
}

function frameOf(turns: number, [left, bottom, right, top]: number[]): Frame {
  const [cos, sin] = [Math.round(Math.cos((turns * Math.PI) / 2)), Math.round(Math.sin((turns * Math.PI) / 2))];
  const turn = ([x, y]: Point): Point => [x * cos + y * sin, x * sin - y * cos];
  const paper = boxAround([turn([left, bottom]), turn([right, top])]);
  const place = (point: Point): Point => {
    const [x, y] = turn(point);
    return [x - paper.x, y - paper.top];
  };
  return { width: paper.right - paper.x, height: paper.bottom - paper.top, place };
}

function sheetOf({ page, pictures, overlays, ...drawn }: Page, glyphs: Glyph[], frame: Frame, sideways: boolean): Sheet {
  const { width, height, place } = frame;
  const boxOf = (corners: Point[]): Box => boxAround(corners.map(place));
  for (const glyph of glyphs) [glyph.x, glyph.y] = place([glyph.x, glyph.y]);
  const onPaper = glyphs.filter(({ x, y, width: own }) => x + own >= 0 && x <= width && y >= 0 && y <= height);
  const shapes = [...drawn.shapes, ...drawn.strokes].map((shape) => ({ ...shape, points: shape.points.map(place) }));
  const fields = overlays.flatMap(({ corners, text }) => (text ? { ...boxOf(corners), text } : []));
  const letters = withoutOverprint(onPaper);
  const rules = rulesOf(shapes);
  markStruck(letters, rules.level);
  const { rest, values } = takeFilledBlanks(letters);
  fields.push(...values);
  const written = toRuns(withoutBlanks(rest, fields), rules, page);

  const usual =
    written.length > 0 ? { size: dominant(written, (run) => run.size), font: dominant(written, (run) => run.font) } : PLAIN_TYPE;
  const filled = withInserts(written, fields, rules, { ...usual, page });
  const figures = figuresOf(sideways ? [] : shapes, filled, usual.size);
  const runs = withInserts(filled, figures.signs, rules, { ...usual, page });
  const marks: Mark[] = [
    ...figures.marks,
    ...pictures.map(({ corners, trace }) => ({ ...boxOf(corners), trace, isPicture: true })),
    ...overlays.flatMap(({ corners, trace }) => (trace ? { ...boxOf(corners), trace } : [])),
  ];
  const isMirrored = isRightToLeft(runs.map((run) => run.text).join(''));
  if (isMirrored) mirror(runs, marks, width);
  noteRules(runs, isMirrored ? mirrored(rules, width) : rules);
  return { page, width, height, sideways, lines: linesOfRuns(runs), marks };
}

/** In a mirror, the lines, columns and cells of a right-to-left page start at the left, as all later steps expect. */
function mirror(runs: Run[], marks: Mark[], width: number): void {
  for (const each of [...runs, ...marks]) [each.x, each.right] = [width - each.right, width - each.x];
  for (const run of runs) run.isMirrored = true;
}
