import type { Repeat } from '../model/repeats.js';

/** A count, then one row a repeat, then all their members. `members` is where its own start among those. */
const ROW = { idHigh: 0, idLow: 1, documents: 2, characters: 3, statements: 4, members: 5, count: 6, width: 7 } as const;

export function encodeRepeats(repeats: Repeat[]): Uint32Array {
  let next = 1 + repeats.length * ROW.width;
  const table = new Uint32Array(repeats.reduce((size, { members }) => size + members.length, next));
  table[0] = repeats.length;
  repeats.forEach(({ idHigh, idLow, documents, characters, statements, members }, index) => {
    table.set([idHigh, idLow, documents, characters, statements, next, members.length], 1 + index * ROW.width);
    table.set(members, next);
    next += members.length;
  });
  return table;
}

export function* decodeRepeats(table: Uint32Array): Iterable<Repeat> {
  for (let row = 1; row < 1 + table[0] * ROW.width; row += ROW.width) {
    const start = table[row + ROW.members];
    yield {
      idHigh: table[row + ROW.idHigh],
      idLow: table[row + ROW.idLow],
      documents: table[row + ROW.documents],
      characters: table[row + ROW.characters],
      statements: table[row + ROW.statements],
      members: table.subarray(start, start + table[row + ROW.count]),
    };
  }
}

export function idOfRepeat({ idHigh, idLow }: Repeat): string {
  return [idHigh, idLow].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
