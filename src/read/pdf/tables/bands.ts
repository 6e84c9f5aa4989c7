import { type FlowLine, type Piece, type Region, stretches } from '../geometry.js';
import { startsLowerCase } from '../wording.js';

/** Lines that share some height. Cells of different lengths that are centred in their row have different baselines. */
export interface Band {
  lines: FlowLine[];
  /** From left to right. */
  pieces: Piece[];
  /** The empty stretches between its pieces. */
  gaps: Gap[];
  top: number;
  bottom: number;
  region: Region;
}

export interface Gap {
  x: number;
  right: number;
}

export function toBands(lines: FlowLine[]): Band[] {
  const sharesHeight = (above: FlowLine, below: FlowLine): boolean =>
    above.region === below.region && below.y - above.y < 0.9 * Math.min(above.size, below.size);
  return stretches(lines, sharesHeight).map((group) => {
    const pieces = group.flatMap((line) => line.pieces).sort((a, b) => a.x - b.x);
    return {
      lines: group,
      pieces,
      gaps: gapsOf(pieces),
      top: group[0].y,
      bottom: group[group.length - 1].y,
      region: group[0].region,
    };
  });
}

function gapsOf(pieces: Piece[]): Gap[] {
  const gaps: Gap[] = [];
  let reach = pieces[0].right;
  for (const piece of pieces) {
    if (piece.x > reach) gaps.push({ x: reach, right: piece.x });
    reach = Math.max(reach, piece.right);
  }
  return gaps;
}

/** From baseline to baseline, in font sizes; 0 across a page break. */
export function distance(above: Band, below: Band): number {
  return above.region === below.region ? (below.top - above.bottom) / below.pieces[0].size : 0;
}

/** As close as two lines of one cell, which may be double-spaced where the words run on. */
export function isDirectlyBelow(above: Piece, below: Piece): boolean {
  const widest = startsLowerCase(below.text) && below.order - above.order <= above.runs.length ? 2.2 : 1.55;
  return above.page === below.page && below.y > above.y && below.y - above.y < widest * below.size;
}
