import CFB from 'cfb';
import { UnreadableFile } from '../../../model/errors.js';
import { encrypted } from '../archive.js';

/** The tables that the file's header points to, by their place in its list. The names are those of Microsoft's [MS-DOC]. */
const TABLES = {
  Stshf: 1,
  PlcffndRef: 2,
  PlcffndTxt: 3,
  PlcfBteChpx: 12,
  PlcfBtePapx: 13,
  SttbfFfn: 15,
  Clx: 33,
  PlfLst: 73,
  PlfLfo: 74,
};
const TABLE_LIST = 0x9a;
const WORD_97 = 0xa5ec;
const [IS_ENCRYPTED, USES_SECOND_TABLE] = [0x100, 0x200];

export const damagedDoc = (detail: string): UnreadableFile =>
  new UnreadableFile('corrupt', `is damaged, or no DOC file (${detail})`);

/** The streams of a document of Word 97 to 2003. */
export class DocStreams {
  /** The header, the characters, and the pages of their formats. */
  readonly main: Buffer;
  readonly tables: Buffer;
  /** Pictures and form fields. */
  readonly data: Buffer;

  constructor(bytes: Buffer) {
    const container = CFB.parse(bytes);
    const stream = (name: string): Buffer | undefined => {
      const entry = CFB.find(container, `/${name}`);
      if (entry && (entry.content?.length ?? 0) < entry.size) throw damagedDoc('it ends early');
      return entry ? Buffer.from(entry.content ?? []) : undefined;
    };
    const main = stream('WordDocument');
    if (!main) throw stream('EncryptedPackage') ? encrypted() : damagedDoc('it holds no Word document');
    if (main.readUInt16LE(0) !== WORD_97) throw new UnreadableFile('unsupported', 'is older than Word 97; save it as DOCX');
    const flags = main.readUInt16LE(0x0a);
    if (flags & IS_ENCRYPTED) throw encrypted();
    this.main = main;
    this.tables = stream(flags & USES_SECOND_TABLE ? '1Table' : '0Table') ?? Buffer.alloc(0);
    this.data = stream('Data') ?? Buffer.alloc(0);
  }

  table(name: keyof typeof TABLES): Buffer {
    return this.fromTable(name).subarray(0, this.main.readUInt32LE(TABLE_LIST + 8 * TABLES[name] + 4));
  }

  /** For a table that is followed by more than its stated length. */
  fromTable(name: keyof typeof TABLES): Buffer {
    return this.tables.subarray(this.main.readUInt32LE(TABLE_LIST + 8 * TABLES[name]));
  }
}

export interface Stretch<T> {
  start: number;
  end: number;
  value: T;
}

/** Word's usual table: the limits of some stretches, and then a record of fixed size for each. */
export function stretchesIn(table: Buffer, recordSize: number, count = (table.length - 4) / (4 + recordSize)): Stretch<Buffer>[] {
  const records = table.subarray(4 * (Math.floor(count) + 1));
  return Array.from({ length: Math.max(0, count) }, (_, index) => ({
    start: table.readUInt32LE(4 * index),
    end: table.readUInt32LE(4 * index + 4),
    value: records.subarray(index * recordSize, (index + 1) * recordSize),
  }));
}

/** A string of UTF-16 that starts with its length. */
export function stringAt(bytes: Buffer, offset: number): { text: string; end: number } {
  const end = offset + 2 + 2 * bytes.readUInt16LE(offset);
  return { text: bytes.toString('utf16le', offset + 2, end), end };
}
