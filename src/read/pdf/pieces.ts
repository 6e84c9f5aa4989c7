import { dominant, greatest, least, type Piece, type Placed, type Run, stretches } from './geometry.js';
import { evenlySpacedWords, flushLines } from './justified.js';
import { inReadingOrder } from './right-to-left.js';
import { attachScripts, scriptText, withFractions } from './scripts.js';
import { endsUnspaced, LONE_BULLET, STARTS_UNSPACED, UNSPACED } from './wording.js';

// Gaps, as shares of the font size.
const WORD_SPACE = 0.12;
const NARROWEST_CELL_GAP = 0.4;
const WIDEST_WORD_SPACE = 0.75;

const SPACE_BETWEEN_UNSPACED = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED})`, 'gu');
/** TeX draws an accent first, and then its letter in the same place. */
const ACCENTS: Record<string, string> = {
  '¨': '\u0308',
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¸': '\u0327',
};

/** `runs` are in drawing order. */
export function toPieces(runs: Run[]): Piece[] {
  attachScripts(runs);
  const pieces = byBaseline(withFractions(runs)).flatMap((row) => {
    const justified = evenlySpacedWords(row);
    const continues = (left: Run, run: Run, piece: Run[]): boolean =>
      !(run.border !== undefined && run.border > left.right - 0.5) && (justified.has(run) || isSamePiece(left, run, piece));
    return stretches(row, continues).map(pieceOf);
  });
  const joined = (line: Piece[]): Piece => (line.length === 1 ? line[0] : pieceOf(line.flatMap((piece) => piece.runs)));
  const forwards = flushLines(pieces.sort((a, b) => a.order - b.order)).map(joined);
  return flushLines(forwards.reverse()).map(joined);
}

/** Rows from top to bottom, each from left to right. */
export function byBaseline<T extends Placed>(items: T[]): T[][] {
  const sorted = items.toSorted((a, b) => a.y - b.y);
  const rows = stretches(sorted, (_, item, [first]) => item.y - first.y <= 0.3 * Math.min(item.size, first.size));
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}

function isSamePiece(left: Run, run: Run, piece: Run[]): boolean {
  const gap = (run.x - left.right) / Math.max(left.size, run.size);
  if (piece.length === 1 && LONE_BULLET.test(left.text) && gap < 3 && /\p{L}|\d/u.test(run.text)) return true;
  return gap <= (Math.abs(run.order - left.order) === 1 ? WIDEST_WORD_SPACE : NARROWEST_CELL_GAP);
}

export function pieceOf(runs: Run[]): Piece {
  return { ...spanOf(runs, textOf(runs)), runs };
}

/** The place of parts that stand side by side. */
export function spanOf(parts: Placed[], text: string): Placed {
  return {
    text,
    x: parts[0].x,
    right: greatest(parts, (part) => part.right),
    y: dominant(parts, (part) => part.y),
    size: dominant(parts, (part) => part.size),
    font: dominant(parts, (part) => part.font),
    page: parts[0].page,
    order: least(parts, (part) => part.order),
  };
}

function textOf(runs: Run[]): string {
  const ordered = runs[0].isMirrored ? runs.toReversed() : runs;
  const parts: string[] = [];
  ordered.forEach((run, index) => {
    const previous = ordered[index - 1];
    const before = parts.at(-1) ?? '';
    const accent = previous && run.x < previous.right - 0.2 * run.size ? ACCENTS[before.slice(-1)] : undefined;
    if (accent) {
      parts[index - 1] = before.slice(0, -1);
      parts.push(`${run.text[0].replace('ı', 'i')}${accent}${run.text.slice(1)}`.normalize());
    } else {
      parts.push((previous && isSpaced(previous, run) ? ' ' : '') + (run.script ? scriptText(run, before) : run.text));
    }
  });
  const text = inReadingOrder(parts.join(''));
  // Justified Chinese or Japanese spreads its characters apart.
  const closedUp = text.replace(SPACE_BETWEEN_UNSPACED, '');
  return text.length - closedUp.length > 2 ? closedUp : text;
}

function isSpaced(previous: Run, run: Run): boolean {
  const gap = Math.max(run.x - previous.right, previous.x - run.right) / Math.max(previous.size, run.size);
  if (endsUnspaced(previous.text) && STARTS_UNSPACED.test(run.text)) return gap > 0.6;
  return gap > (run.script ? 2 * WORD_SPACE : WORD_SPACE);
}
