import { type Block, type Span, UNREAD } from '../../model/blocks.js';
import { placedTraces } from '../markup/textless.js';
import { struckOut } from '../traces.js';
import { type Line, type Piece, type Run, stretches } from './geometry.js';
import { lineOf } from './lines.js';
import { pieceOf } from './pieces.js';

/** No run holds a control character. */
const GAP = '\0';
const GAP_BEFORE_STOP = new RegExp(` ?${GAP}[${GAP} ]*(?=[.,;:!?)](?: |$))`, 'g');

export const hasStruck = (piece: Piece): boolean => piece.runs.some((run) => run.isStruck);

/** Struck-out words take up room, so the page is laid out with them. Only then are they left out. */
export function standingPieces(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece) => {
    if (!hasStruck(piece)) return piece;
    const { text: gapped } = pieceOf(piece.runs.map((run) => (run.isStruck ? { ...run, text: GAP } : run)));
    const text = gapped.replace(GAP_BEFORE_STOP, '').replaceAll(GAP, '').replace(/ +/g, ' ').trim();
    return text ? { ...piece, text, runs: piece.runs.filter((run) => !run.isStruck) } : [];
  });
}

export function standingLines<T extends Line>(lines: T[]): T[] {
  return lines.flatMap((line) => {
    if (!line.pieces.some(hasStruck)) return line;
    const pieces = standingPieces(line.pieces);
    return pieces.length > 0 ? { ...line, ...lineOf(pieces) } : [];
  });
}

/** Adds what the block's runs show beyond their text. */
export function withTraces(block: Block, runs: Run[]): Block {
  const traces: string[] = [];
  // A place is counted in letters and digits, so that it is the same wherever the lines wrap.
  let place = 0;
  if (runs.some((run) => run.isStruck || run.traces)) {
    for (const stretch of stretches(runs, (last, run) => Boolean(last.isStruck && run.isStruck))) {
      const text = stretch.map((run) => run.text).join('');
      const own = stretch.flatMap((run) => run.traces ?? []);
      traces.push(...placedTraces(stretch[0].isStruck ? [...own, struckOut(text)] : own, place));
      place += text.replace(/[^\p{L}\d]/gu, '').length;
    }
  }
  if (runs.some((run) => run.isRecognised)) traces.push(UNREAD);
  const doubtful = doubtfulSpans(block.text, runs);
  return { ...block, ...(traces.length > 0 && { traces }), ...(doubtful.length > 0 && { doubtful }) };
}

/** The halves of a word that was joined at a hyphen are each found within it. */
function doubtfulSpans(text: string, runs: Run[]): Span[] {
  const doubtful = runs.flatMap((run) => run.doubtful ?? []);
  if (doubtful.length === 0) return [];
  const whole = new Set(runs.flatMap((run) => run.text.split(' ')));
  const isDoubtful = (word: string): boolean =>
    doubtful.some((each) => (whole.has(word) ? each === word : word.includes(each.replace(/(?<=.)-$/, ''))));
  return [...text.matchAll(/\S+/g)].flatMap(({ 0: word, index }): Span[] =>
    isDoubtful(word) ? [[index, index + word.length]] : [],
  );
}
