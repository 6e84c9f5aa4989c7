import { strictDecoder } from '../../../text/decoder.js';
import { firstIndex } from '../../../text/search.js';
import { type DocStreams, damagedDoc, type Stretch, stretchesIn } from './streams.js';

interface Piece {
  /** In the main stream. */
  offset: number;
  bytesPerCharacter: number;
  /** A quick save has changed its format, in a way that is not read. */
  isPatched: boolean;
}

const PAGE_SIZE = 512;
const IS_ONE_BYTE = 0x40000000;
const NO_PROPERTIES = Buffer.alloc(0);

/** A DOC file's characters, and the properties of each. Places count characters from the start of the body. */
export class DocText {
  readonly text: string;
  readonly isPatched: boolean;
  private readonly pieces: Stretch<Piece>[];
  /** These two are by offset in the main stream. */
  private readonly characterProperties: Stretch<Buffer>[];
  private readonly paragraphProperties: Stretch<Buffer>[];

  constructor(streams: DocStreams) {
    const { main } = streams;
    this.pieces = piecesIn(streams.table('Clx'));
    this.isPatched = this.pieces.some(({ value }) => value.isPatched);
    const decode = strictDecoder('cp1252');
    let length = 0;
    const texts = this.pieces.map(({ start, end, value: { offset, bytesPerCharacter } }) => {
      const last = offset + (end - start) * bytesPerCharacter;
      if (start !== length || end < start || Math.max(end, last) > main.length) throw damagedDoc('a part of its text is missing');
      length = end;
      return bytesPerCharacter === 1 ? decode(main.subarray(offset, last)) : main.toString('utf16le', offset, last);
    });
    this.text = texts.join('');
    this.characterProperties = pagedProperties(main, streams.table('PlcfBteChpx'), 1, (list) => list.subarray(1, 1 + list[0]));
    this.paragraphProperties = pagedProperties(main, streams.table('PlcfBtePapx'), 13, (list) =>
      list[0] > 0 ? list.subarray(1, 2 * list[0]) : list.subarray(2, 2 + 2 * list[1]),
    );
  }

  /** Those of the paragraph that the mark at this place ends. */
  paragraphAt(place: number): Buffer {
    return stretchAt(this.paragraphProperties, this.locate(place).offset)?.value ?? NO_PROPERTIES;
  }

  /** The properties of the character at this place, and the place up to which they hold. */
  runAt(place: number): { properties: Buffer; end: number } {
    const { piece, offset } = this.locate(place);
    const run = stretchAt(this.characterProperties, offset);
    const length = run ? Math.ceil((run.end - offset) / piece.value.bytesPerCharacter) : 1;
    return { properties: run?.value ?? NO_PROPERTIES, end: Math.min(place + length, piece.end) };
  }

  private locate(place: number): { piece: Stretch<Piece>; offset: number } {
    const piece = stretchAt(this.pieces, place);
    if (!piece) throw damagedDoc('a part of its text is missing');
    return { piece, offset: piece.value.offset + (place - piece.start) * piece.value.bytesPerCharacter };
  }
}

function stretchAt<T>(stretches: Stretch<T>[], at: number): Stretch<T> | undefined {
  const found = stretches[firstIndex(stretches.length, (index) => stretches[index].end > at)];
  return found && found.start <= at && at < found.end ? found : undefined;
}

function piecesIn(table: Buffer): Stretch<Piece>[] {
  let at = 0;
  while (table[at] === 1) at += 3 + table.readUInt16LE(at + 1);
  return stretchesIn(table.subarray(at + 5, at + 5 + table.readUInt32LE(at + 1)), 8).map(({ start, end, value }) => {
    const stated = value.readUInt32LE(2);
    const [offset, bytesPerCharacter] = stated & IS_ONE_BYTE ? [(stated - IS_ONE_BYTE) >>> 1, 1] : [stated, 2];
    return { start, end, value: { offset, bytesPerCharacter, isPatched: value.readUInt16LE(6) !== 0 } };
  });
}

/** Each page ends with its number of stretches, and each stretch's record starts with half the offset of its properties. */
function pagedProperties(main: Buffer, index: Buffer, recordSize: number, listAt: (bytes: Buffer) => Buffer): Stretch<Buffer>[] {
  const numbers = new Set(stretchesIn(index, 4).map(({ value }) => value.readUInt32LE() & 0x3fffff));
  return [...numbers].flatMap((number) => {
    const page = main.subarray(number * PAGE_SIZE, (number + 1) * PAGE_SIZE);
    return stretchesIn(page, recordSize, page.readUInt8(PAGE_SIZE - 1)).map(({ start, end, value }) => ({
      start,
      end,
      value: value[0] ? listAt(page.subarray(2 * value[0])) : NO_PROPERTIES,
    }));
  });
}
