import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { traceOf } from '../../traces.js';
import { OPS } from '../pdfjs.js';
import { type Font, type Glyph, Pen, type Shown } from './glyphs.js';
import { apply, IDENTITY, type Matrix, multiply, type Point } from './matrix.js';
import { type Paint, type Shape, shapesOf } from './shapes.js';

export interface Picture {
  corners: Point[];
  /** Absent for a picture that was too large to decode. */
  trace?: string;
}

/** All that a page draws, in the order of drawing. */
export interface Drawing {
  glyphs: Glyph[];
  shapes: Shape[];
  pictures: Picture[];
  /** Something visible lies on top of it. Links, which most pages have, do not count. */
  isAnnotated: boolean;
}

interface State extends Paint {
  pen: Pen;
}

/** A picture is drawn into a square of one unit, which the matrix stretches to at least this many points. */
const SMALLEST_STRETCH = 8;

/** Follows the page's drawing operations. The text that pdfjs offers has no font names, and no place for each letter. */
export async function drawingOf(page: PDFPageProxy): Promise<Drawing> {
  const { fnArray: all, argsArray } = await page.getOperatorList();
  // Where a page is too damaged to draw, pdfjs gives an empty list. Asked for its text, it names the damage.
  if (all.length === 0) await page.getTextContent();
  const end = all.indexOf(OPS.beginAnnotation);
  const fnArray = end < 0 ? all : all.slice(0, end);
  const names = new Set<string>(argsArray.filter((_, index) => fnArray[index] === OPS.dependency).flat());
  const objects = new Map<string, unknown>();
  for (const name of names) {
    objects.set(name, await new Promise((resolve) => (name.startsWith('g_') ? page.commonObjs : page.objs).get(name, resolve)));
  }
  const follower = new Follower(objects);
  for (const [index, operation] of fnArray.entries()) follower.follow(operation, argsArray[index]);
  follower.restore();
  return { ...follower.drawing, isAnnotated: end >= 0 };
}

// biome-ignore lint/suspicious/noExplicitAny: pdfjs gives each operation its own untyped arguments.
type Arguments = any;

class Follower {
  readonly drawing: Drawing = { glyphs: [], shapes: [], pictures: [], isAnnotated: false };
  #state: State = { matrix: IDENTITY, fill: '#000000', stroke: '#000000', lineWidth: 1, pen: new Pen() };
  readonly #saved: State[] = [];
  /** pdfjs leaves out a picture that is too large. What remains is a matrix that was stretched for it, and never used. */
  #unused?: Matrix;
  #startsAnew = false;

  constructor(private readonly objects: Map<string, unknown>) {}

  follow(operation: number, args: Arguments): void {
    const state = this.#state;
    switch (operation) {
      case OPS.save:
        this.#save();
        break;
      case OPS.paintFormXObjectBegin:
        this.#save();
        if (args[0]) this.#transform(args[0]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        this.restore();
        break;
      case OPS.transform:
        this.#transform(args);
        break;
      case OPS.setGState:
        for (const [key, value] of args[0]) {
          if (key === 'Font') this.follow(OPS.setFont, value);
          if (key === 'LW') state.lineWidth = value;
        }
        break;
      case OPS.setLineWidth:
        state.lineWidth = args[0];
        break;
      case OPS.setFillRGBColor:
        state.fill = args[0];
        break;
      case OPS.setStrokeRGBColor:
        state.stroke = args[0];
        break;
      case OPS.setFillColorN:
        state.fill = 'pattern';
        break;
      case OPS.setFont:
        state.pen.setFont(this.objects.get(args[0]) as Font | undefined, args[1]);
        break;
      case OPS.setTextMatrix:
        state.pen.startLine(args[0]);
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
      case OPS.endMarkedContent:
        this.#startsAnew = true;
        break;
      default:
        if (this.#paint(operation, args)) this.#unused = undefined;
        else state.pen.follow(operation, args);
    }
  }

  restore(): void {
    if (this.#unused) this.#addPicture(this.#unused);
    this.#unused = undefined;
    this.#state = this.#saved.pop() ?? this.#state;
  }

  #save(): void {
    this.#saved.push(this.#state);
    this.#state = { ...this.#state, pen: this.#state.pen.copy() };
  }

  #transform(by: Matrix): void {
    const matrix = multiply(this.#state.matrix, by);
    this.#state.matrix = matrix;
    const [a, b, c, d] = matrix;
    if (Math.min(Math.hypot(a, b), Math.hypot(c, d)) >= SMALLEST_STRETCH) this.#unused = matrix;
  }

  /** False for an operation that paints nothing. */
  #paint(operation: number, args: Arguments): boolean {
    const state = this.#state;
    switch (operation) {
      case OPS.showText:
        state.pen.show(args[0] as Shown, state.matrix, this.drawing.glyphs, this.#startsAnew);
        this.#startsAnew = false;
        return true;
      case OPS.constructPath:
        for (const shape of shapesOf(args[0], args[1][0] ?? [], state)) this.drawing.shapes.push(shape);
        return args[0] !== OPS.endPath;
      case OPS.paintImageXObject:
        return this.#addPicture(state.matrix, this.objects.get(args[0]));
      case OPS.paintImageMaskXObject:
        return this.#addPicture(state.matrix, this.objects.get(args[0].data));
      case OPS.paintInlineImageXObject:
        return this.#addPicture(state.matrix, args[0]);
      case OPS.paintSolidColorImageMask:
        return this.#paint(OPS.constructPath, [OPS.fill, [UNIT_SQUARE]]);
      default:
        return operation === OPS.shadingFill;
    }
  }

  #addPicture(matrix: Matrix, image?: unknown): true {
    const pixels = (image as { data?: Uint8Array } | null | undefined)?.data;
    const corners = [apply(matrix, 0, 0), apply(matrix, 1, 0), apply(matrix, 1, 1), apply(matrix, 0, 1)];
    this.drawing.pictures.push({ corners, trace: pixels && traceOf('picture', pixels) });
    return true;
  }
}

/** As a path. TeX draws its rules as a picture of one pixel. */
const UNIT_SQUARE = [0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 4];
