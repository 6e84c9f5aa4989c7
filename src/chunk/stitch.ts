import type { ExportRecord } from '../model/records.js';
import { arrange } from './stitch/arrange.js';
import { Mender } from './stitch/mend.js';

export interface Piece {
  record: ExportRecord;
  start: number;
  end: number;
  /** It is believed to come next in the document. */
  follows: boolean;
  /** It overlaps the text before it, or was mended onto it. */
  isJoined: boolean;
}

export interface Stitched {
  text: string;
  /** In document order. `text.slice(start, end)` is the record's text, and windows that overlap have spans that do. */
  pieces: Piece[];
  /** Where a sentence may have been cut and could not be mended. */
  cuts: number[];
}

const PARAGRAPH_BREAK = '\n\n';

/** Puts the records of one document back together. They come in file order, which a vector store may have shuffled. */
export function stitch(records: ExportRecord[]): Stitched {
  const steps = arrange(records);
  const mender = new Mender(steps);
  const parts: string[] = [];
  const pieces: Piece[] = [];
  const cuts: number[] = [];
  let length = 0;
  let last: ExportRecord | undefined;

  for (const [at, { record, shared, follows }] of steps.entries()) {
    let isJoined = shared > 0;
    if (last && shared === 0) {
      const glue = mender.glue(last, at);
      isJoined = glue !== undefined;
      if (glue === undefined && mender.mayEndEarly(last)) cuts.push(length);
      parts.push(glue ?? PARAGRAPH_BREAK);
      length += (glue ?? PARAGRAPH_BREAK).length;
      if (glue === undefined && mender.mayStartLate(record)) cuts.push(length);
    }
    const start = length - shared;
    const end = start + record.text.length;
    pieces.push({ record, start, end, follows, isJoined });
    if (end > length || !last) {
      parts.push(shared === 0 ? record.text : record.text.slice(shared));
      length = end;
      last = record;
    }
  }
  if (last && mender.mayEndEarly(last)) cuts.push(length);
  if (steps.length > 0 && mender.mayStartLate(steps[0].record)) cuts.unshift(0);
  return { text: parts.join(''), pieces, cuts };
}
