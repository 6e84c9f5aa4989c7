import { OPS } from '../pdfjs.js';
import { apply, type Matrix, type Point } from './matrix.js';

export interface Paint {
  matrix: Matrix;
  fill: string;
  stroke: string;
  lineWidth: number;
}

/** One unbroken part of a path. */
export interface Shape {
  /** With the control points of its curves. A closed shape ends where it starts. */
  points: Point[];
  isCurved: boolean;
  /** Colours, where it is painted that way. */
  fill?: string;
  stroke?: string;
  lineWidth: number;
}

export const WHITE = '#ffffff';

const BOTH = [OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
const FILLING = new Set([OPS.fill, OPS.eoFill, ...BOTH]);
const STROKING = new Set([OPS.stroke, OPS.closeStroke, ...BOTH]);
/** A path is a list of steps, each followed by its points: move, line, cubic curve, quadratic curve and close. */
const POINTS_OF_STEP = [1, 1, 3, 2, 0];
const MOVE = 0;

export function shapesOf(operation: number, path: ArrayLike<number>, { matrix, ...paint }: Paint): Shape[] {
  const fill = FILLING.has(operation) ? paint.fill : undefined;
  const stroke = STROKING.has(operation) ? paint.stroke : undefined;
  if (!fill && !stroke) return [];
  const lineWidth = stroke ? paint.lineWidth * Math.hypot(matrix[0], matrix[1]) : 0;
  const shapes: Shape[] = [];
  for (let at = 0; at < path.length; ) {
    const step = path[at++];
    if (step === MOVE || shapes.length === 0) shapes.push({ points: [], isCurved: false, fill, stroke, lineWidth });
    const shape = shapes[shapes.length - 1];
    const count = POINTS_OF_STEP[step];
    if (count === 0 && shape.points.length > 0) shape.points.push(shape.points[0]);
    for (let point = 0; point < count; point++) shape.points.push(apply(matrix, path[at++], path[at++]));
    shape.isCurved ||= count > 1;
  }
  return shapes.filter(({ points }) => points.length > 1);
}
