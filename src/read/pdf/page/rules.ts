import { firstIndex } from '../../../text/search.js';
import { type Box, boxAround, type Run, stretches } from '../geometry.js';
import { type Shape, WHITE } from './shapes.js';

/** A straight line that lies at `at`, and runs across it from `from` to `to`. */
export interface Rule {
  at: number;
  from: number;
  to: number;
}

/** Each sorted by `at`. */
export interface Rules {
  level: Rule[];
  upright: Rule[];
}

// In points.
const THICKEST = 2.5;
const SLACK = 0.4;
const WIDEST_BREAK = 1.6;
/** In font sizes. The frame around a key's name or inline code is shorter. */
const SHORTEST_BORDER = 2.2;

/** Word fills a thin rectangle where others stroke a line. */
export function isRule({ x, right, top, bottom }: Box): boolean {
  return Math.min(right - x, bottom - top) <= THICKEST;
}

/** Lines that are drawn in parts, cell by cell or word by word, are joined. */
export function rulesOf(shapes: Shape[]): Rules {
  const rules: Rules = { level: [], upright: [] };
  const add = ({ x, right, top, bottom }: Box): void => {
    if (right - x > bottom - top) rules.level.push({ at: (top + bottom) / 2, from: x, to: right });
    else rules.upright.push({ at: (x + right) / 2, from: top, to: bottom });
  };
  for (const { points, isCurved, fill, stroke } of shapes) {
    if (isCurved || (stroke ?? fill) === WHITE) continue;
    const box = boxAround(points);
    if (isRule(box)) add(box);
    else if (stroke) {
      const sides = points.slice(1).map((point, index) => boxAround([points[index], point]));
      sides.filter(({ x, right, top, bottom }) => Math.min(right - x, bottom - top) < SLACK).forEach(add);
    }
  }
  return { level: joined(rules.level), upright: joined(rules.upright) };
}

function joined(rules: Rule[]): Rule[] {
  const sorted = rules.toSorted((a, b) => a.at - b.at);
  return stretches(sorted, (_, rule, [first]) => rule.at - first.at < SLACK).flatMap((inLine) => {
    const whole: Rule[] = [];
    for (const { from, to } of inLine.toSorted((a, b) => a.from - b.from)) {
      const last = whole.at(-1);
      if (last && from - last.to < WIDEST_BREAK) last.to = Math.max(last.to, to);
      else whole.push({ at: inLine[0].at, from, to });
    }
    return whole;
  });
}

/** A table's border that stands between `left` and the start of some text. */
export function borderBetween({ upright }: Rules, left: number, { x, y, size }: Pick<Run, 'x' | 'y' | 'size'>): Rule | undefined {
  const isBeside = ({ from, to }: Rule): boolean => from < y - 0.6 * size && to > y && to - from > SHORTEST_BORDER * size;
  return ruleBetween(upright, left, x, isBeside);
}

/** Tells each run of the lines that bound its cell. */
export function noteRules(runs: Run[], rules: Rules): void {
  for (const run of runs) {
    const { x, right, y, size } = run;
    // An underline is too close, or no wider than its words.
    const isUnder = ({ from, to }: Rule): boolean => from <= x + 0.5 && to >= right - 0.5 && to - from > right - x + 4 * size;
    run.rowEnd = ruleBetween(rules.level, y + 0.15 * size, Number.POSITIVE_INFINITY, isUnder)?.at;
    run.border = borderBetween(rules, x - size, run)?.at;
  }
}

export function mirrored({ level, upright }: Rules, width: number): Rules {
  return {
    level: level.map(({ at, from, to }) => ({ at, from: width - to, to: width - from })),
    upright: upright.map((rule) => ({ ...rule, at: width - rule.at })).reverse(),
  };
}

/** Of the rules that lie from `low` to `high`, the first that passes the test. */
function ruleBetween(rules: Rule[], low: number, high: number, test: (rule: Rule) => boolean): Rule | undefined {
  const first = firstIndex(rules.length, (index) => rules[index].at >= low);
  for (let index = first; index < rules.length && rules[index].at <= high; index++) if (test(rules[index])) return rules[index];
  return undefined;
}
