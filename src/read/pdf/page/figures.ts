import { CROSS, checkBox, TICK } from '../../signs/signs.js';
import { traceOf } from '../../traces.js';
import { type Box, boxAround, type Mark, type Run, stretches } from '../geometry.js';
import type { Insert } from './inserts.js';
import { isRule } from './rules.js';
import { type Shape, WHITE } from './shapes.js';

type Boxed = Shape & Box;

// In font sizes.
const LARGEST_ICON = 2.5;
const LARGEST_BOX = 1.7;
const LARGEST_BULLET = 0.55;
const WIDEST_BULLET_GAP = 2;
/** Light greys shade every second row of a table. */
const SHADING = /^#([d-f]).\1.\1.$/;
/** How finely a shape's outline is told from another's. */
const OUTLINE_STEPS = 12;

/** What the shapes of a page say. Ticks, boxes and bullets become text. Rules, frames and backgrounds say nothing. */
export function figuresOf(shapes: Shape[], runs: Run[], size: number): { signs: Insert[]; marks: Mark[] } {
  const boxed = shapes
    .map((shape): Boxed => ({ ...shape, ...boxAround(shape.points) }))
    .filter((shape) => !isRule(shape) || isDot(shape));
  const isSmall = (box: Box): boolean => Math.max(box.right - box.x, box.bottom - box.top) <= LARGEST_ICON * size;
  const areOneIcon = (_: Boxed, shape: Boxed, [first]: Boxed[]): boolean =>
    isSmall(first) && isSmall(shape) && meet(first, shape);
  const signs: Insert[] = [];
  const marks: Mark[] = [];
  for (const figure of stretches(boxed, areOneIcon)) {
    const box = boxAround(figure.flatMap(({ points }) => points));
    const isBlank = figure.every(({ fill = WHITE, stroke = WHITE }) => stroke === WHITE && SHADING.test(fill));
    if (isBlank || runs.some((run) => holds(box, run))) continue;
    const text = isSmall(box) ? signOf(figure, box, runs, size) : undefined;
    if (text) signs.push({ ...box, text });
    else
      marks.push({
        ...box,
        trace: traceOf('drawing', outlineOf(figure, box)),
        curves: figure.filter((each) => each.isCurved).length,
      });
  }
  return { signs, marks };
}

const isDot = (shape: Boxed): boolean => shape.isCurved && Math.min(shape.right - shape.x, shape.bottom - shape.top) > 1;

const meet = (a: Box, b: Box): boolean => a.x < b.right && b.x < a.right && a.top < b.bottom && b.top < a.bottom;

function holds(box: Box, { x, right, y, size }: Run): boolean {
  const middle = y - 0.3 * size;
  return box.top < middle && middle < box.bottom && Math.min(right, box.right) - Math.max(x, box.x) > 0.3 * size;
}

function signOf(figure: Boxed[], box: Box, runs: Run[], size: number): string | undefined {
  const [width, height] = [box.right - box.x, box.bottom - box.top];
  const isEven = Math.abs(width - height) < 0.15 * width;
  if (figure.length === 1 && isEven && width <= LARGEST_BULLET * size) return opensLine(box, runs) ? '•' : undefined;
  const frames = figure.filter((shape) => isEven && isSquare(shape) && shape.right - shape.x > 0.8 * width);
  const inner = figure.filter((shape) => !frames.includes(shape));
  if (inner.length === 1 && isTick(inner[0])) return frames.length > 0 ? checkBox(true) : TICK;
  if (inner.length === 2 && areCrossed(inner[0], inner[1])) return frames.length > 0 ? '☒' : CROSS;
  const isEmpty = inner.length === 0 && width < LARGEST_BOX * size && frames.every(({ fill = WHITE }) => SHADING.test(fill));
  return isEmpty ? checkBox(false) : undefined;
}

function opensLine(box: Box, runs: Run[]): boolean {
  const level = runs.filter(({ y, size }) => y - size < box.top && box.bottom < y + 0.1 * size);
  const isNear = (gap: number, size: number): boolean => gap > 0 && gap < WIDEST_BULLET_GAP * size;
  return (
    level.some((run) => isNear(run.x - box.right, run.size)) && !level.some((run) => isNear(2 * (box.x - run.right), run.size))
  );
}

/** Its corners may be rounded. A circle's points lie on its box too, but it has no straight sides. */
function isSquare({ points, x, right, top, bottom }: Boxed): boolean {
  const side = right - x;
  const isOnEdge = ([across, down]: number[]): boolean =>
    Math.min(across - x, right - across, down - top, bottom - down) < 0.08 * side;
  const sides = points.slice(1).filter(([across, down], index) => {
    const steps = [Math.abs(across - points[index][0]), Math.abs(down - points[index][1])];
    return Math.min(...steps) < 0.03 * side && Math.max(...steps) > 0.5 * side;
  });
  return sides.length >= 3 && points.every(isOnEdge);
}

/** A short stroke down and a longer one up. The two of an arrow's head are equally long. */
function isTick({ points, stroke, isCurved }: Boxed): boolean {
  if (points.length !== 3 || !stroke || isCurved) return false;
  const [start, foot, end] = points[0][0] < points[2][0] ? points : points.toReversed();
  const [fall, rise] = [foot[1] - start[1], foot[1] - end[1]];
  return start[0] < foot[0] && foot[0] < end[0] && fall > 0 && rise > 1.3 * fall;
}

function areCrossed(a: Boxed, b: Boxed): boolean {
  const slope = ({ points: [from, to] }: Boxed): number => (to[1] - from[1]) / (to[0] - from[0]);
  const isSameBox = Math.abs(a.x - b.x) + Math.abs(a.top - b.top) < 0.2 * (a.right - a.x);
  return a.points.length === 2 && b.points.length === 2 && isSameBox && slope(a) * slope(b) < 0;
}

/** The same for the same figure anywhere on any page. */
function outlineOf(figure: Boxed[], { x, right, top, bottom }: Box): string {
  const step = Math.max(right - x, bottom - top) / OUTLINE_STEPS;
  // The odd offset keeps the points of regular shapes away from the edge between two steps.
  const stepsTo = ([across, down]: number[]): number[] => [across - x, down - top].map((far) => Math.floor(far / step + 0.37));
  const parts = figure.map(({ fill, stroke, points }) => `${fill} ${stroke} ${points.map(stepsTo)}`);
  return `${Math.round(right - x)} ${Math.round(bottom - top)} ${parts.join()}`;
}
