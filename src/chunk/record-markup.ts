import type { Block, Span } from '../model/blocks.js';
import { UnreadableFile } from '../model/errors.js';
import { readHtml } from '../read/markup/html.js';
import { readMarkdown } from '../read/markup/markdown.js';
import { markupOf, mayBeMarkup } from '../read/markup-kind.js';
import { hashText } from '../text/hash.js';
import type { Piece, Stitched } from './stitch.js';

/** Neighbouring records that are read together. */
export interface Run {
  pieces: Piece[];
  span: Span;
  markup?: 'html' | 'markdown';
}

const FENCE = /^[ \t]*(?:```|~~~)/gm;
/** Markup that holds nothing but the look of the words. */
const STYLE = /<\/?(?:p|div|span|b|strong|i|em|u|code|br|h[1-6]) ?\/?>|&nbsp;|\*\*|`|^[ \t]*#{1,6} |\s/gim;

/** Markup is read only across records that are known to be neighbours, so that a tag left open hides no other record. */
export function runsOf({ text, pieces }: Stitched): Run[] {
  if (!mayBeMarkup(text)) return [{ pieces, span: [0, text.length] }];
  const joined: Run[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last && piece.isJoined) extend(last, [piece], piece.end);
    else joined.push({ pieces: [piece], span: [piece.start, piece.end] });
  }
  const runs: Run[] = [];
  for (const run of joined) {
    const last = runs.at(-1);
    const source = text.slice(...run.span);
    const follows = run.pieces[0].follows && run.pieces[0].record.document !== undefined;
    const goesOnInHtml = follows && last?.markup === 'html' && source.includes('<');
    run.markup = goesOnInHtml ? 'html' : markupOf(source);
    // Inside a listing that was cut, Markdown would take the prose for code and the code for prose.
    if (run.markup === 'markdown' && (source.match(FENCE)?.length ?? 0) % 2 === 1) run.markup = undefined;
    if (last && (goesOnInHtml || (last.markup === undefined && run.markup === undefined))) extend(last, run.pieces, run.span[1]);
    else runs.push(run);
  }
  return runs;
}

function extend(run: Run, pieces: Piece[], end: number): void {
  for (const piece of pieces) run.pieces.push(piece);
  run.span[1] = Math.max(run.span[1], end);
}

/** The blocks that a file with this text would have. None where its reader refuses it. */
export function markupBlocks(source: string, markup: Run['markup']): Block[] {
  if (markup === undefined) return [];
  try {
    return (markup === 'html' ? readHtml : readMarkdown)(Buffer.from(source)).blocks;
  } catch (error) {
    if (error instanceof UnreadableFile) return [];
    throw error;
  }
}

/** A record is indexed with its markup, where a link's target or a comment may tell it from one that reads the same. */
export function markupTrace(source: string, read: string): string | undefined {
  return source.replace(STYLE, '') === read.replace(/\s/g, '') ? undefined : `markup:${hashText(source.trim())}`;
}
