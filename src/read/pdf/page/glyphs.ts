import { OPS } from '../pdfjs.js';
import { characterOf, type Drawn } from './characters.js';
import { apply, IDENTITY, type Matrix, multiply } from './matrix.js';

/** One drawn character. Its place is the page's own until its sheet is turned upright. */
export interface Glyph {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  font: string;
  /** The direction of writing, in quarter turns. */
  turns: number;
  /** What the document put before it: a space, or the edge of a tagged part, such as a cell. */
  follows?: 'space' | 'edge';
  /** As is the text that a scanner's own recognition lays over its picture. */
  isInvisible: boolean;
  trace?: string;
  isStruck?: boolean;
}

/** As pdfjs gives it. For a damaged font it gives a message, which has none of these fields. */
export interface Font {
  name?: string;
  loadedName?: string;
  fontMatrix?: number[];
  bbox?: number[];
  vertical?: boolean;
  isType3Font?: boolean;
}

/** Characters, and between them steps backwards in thousandths of the size. */
export type Shown = (number | Drawn)[];

const QUARTER_TURN = Math.PI / 2;
const INVISIBLE_MODE = 3;

/** The text state of a PDF: where the next character goes, and how it looks. */
export class Pen {
  private font: Font = {};
  private size = 0;
  private line: Matrix = IDENTITY;
  /** From the start of the line. */
  private advance = 0;
  private leading = 0;
  private letterSpacing = 0;
  private wordSpacing = 0;
  private stretch = 1;
  private rise = 0;
  private mode = 0;
  private follows: Glyph['follows'];

  copy(): Pen {
    return Object.assign(new Pen(), this);
  }

  setFont(font: Font | undefined, size: number): void {
    // pdfjs decodes a font's fields again each time that they are read.
    const { name, loadedName, fontMatrix, bbox, vertical, isType3Font } = font ?? {};
    this.font = { name, loadedName, fontMatrix, bbox, vertical, isType3Font };
    this.size = size;
  }

  /** Ignores an operation that is not about text. */
  follow(operation: number, args: number[]): void {
    if (operation === OPS.beginText) this.startLine(IDENTITY);
    else if (operation === OPS.nextLine) this.move(0, -this.leading);
    else if (operation === OPS.moveText || operation === OPS.setLeadingMoveText) this.move(args[0], args[1]);
    else if (operation === OPS.setLeading) this.leading = args[0];
    else if (operation === OPS.setCharSpacing) this.letterSpacing = args[0];
    else if (operation === OPS.setWordSpacing) this.wordSpacing = args[0];
    else if (operation === OPS.setHScale) this.stretch = args[0] / 100;
    else if (operation === OPS.setTextRise) this.rise = args[0];
    else if (operation === OPS.setTextRenderingMode) this.mode = args[0];
    if (operation === OPS.setLeadingMoveText) this.leading = -args[1];
  }

  show(shown: Shown, pageMatrix: Matrix, glyphs: Glyph[], startsAnew: boolean): void {
    const { name = '', loadedName: font = '', fontMatrix, vertical } = this.font;
    const matrix = multiply(pageMatrix, this.line);
    const { size, turns, scale } = this.looks(matrix);
    const stretch = vertical ? 1 : this.stretch;
    const isInvisible = this.mode === INVISIBLE_MODE;
    if (startsAnew) this.follows = 'edge';
    for (const each of shown) {
      if (typeof each === 'number') {
        this.advance += ((vertical ? each : -each) * this.size * stretch) / 1000;
        continue;
      }
      const units = vertical && each.vmetric ? -each.vmetric[0] : each.width;
      const width = units * (fontMatrix?.[0] ?? 0.001) * this.size * stretch;
      const { text, trace } = characterOf(name, each);
      if (text === ' ') this.follows ??= 'space';
      else if (text && size > 0) {
        const [x, y] = vertical ? apply(matrix, 0, this.rise - this.advance) : apply(matrix, this.advance, this.rise);
        glyphs.push({ text, x, y, width: Math.abs(width * scale), size, font, turns, follows: this.follows, isInvisible, trace });
        this.follows = undefined;
      }
      this.advance += width + (this.letterSpacing + (each.isSpace ? this.wordSpacing : 0)) * stretch;
    }
  }

  /** The size is measured across the baseline, so that slanted letters are no larger than upright ones. */
  private looks([a, b, c, d]: Matrix): { size: number; turns: number; scale: number } {
    const { isType3Font, bbox, fontMatrix, vertical } = this.font;
    // Old TeX fonts have a nominal size below 1, and glyphs that are as much larger.
    const ownHeight = isType3Font && this.size <= 1 && bbox && fontMatrix ? (bbox[3] - bbox[1]) * fontMatrix[3] : 0;
    const size = Math.abs((this.size * (ownHeight || 1) * (a * d - b * c)) / Math.hypot(a, b));
    const forwards = Math.sign(this.size * this.stretch);
    return {
      size: Math.round(10 * size) / 10,
      turns: Math.atan2(forwards * b, forwards * a) / QUARTER_TURN - (vertical ? 1 : 0),
      scale: vertical ? Math.hypot(c, d) : Math.hypot(a, b),
    };
  }

  private move(x: number, y: number): void {
    this.startLine(multiply(this.line, [1, 0, 0, 1, x, y]));
  }

  startLine(matrix: Matrix): void {
    this.line = matrix;
    this.advance = 0;
  }
}
