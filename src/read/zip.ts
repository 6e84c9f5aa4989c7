import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf, UnreadableFile } from '../model/errors.js';
import { compareText } from '../text/order.js';

export interface Member {
  /** Its path in the archive, with "/". */
  name: string;
  /** Unpacked. It is held to this size. */
  size: number;
  /** Throws UnreadableFile. */
  unpack(): Promise<Buffer>;
}

const LEFT_OUT = /(?:^|\/)(?:\.|__MACOSX\/|node_modules\/)/;

/** The files in a zip archive in order of name, without hidden ones. Nothing is written to disk. */
export async function membersOf(bytes: Buffer): Promise<Member[]> {
  try {
    const zip = await promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer)(bytes, {
      decodeStrings: false,
      lazyEntries: true,
    });
    const members = new Map<string, Member>();
    for (const entry of await entriesOf(zip)) {
      const path = nameOf(entry);
      if (path.endsWith('/') || path === '' || LEFT_OUT.test(path)) continue;
      // An archive may hold one name twice.
      const name = members.has(path) ? `${members.size}/${path}` : path;
      members.set(name, { name, size: entry.uncompressedSize, unpack: () => unpack(zip, entry) });
    }
    return [...members.values()].sort((a, b) => compareText(a.name, b.name));
  } catch (error) {
    throw new UnreadableFile('corrupt', `is damaged, or no zip archive (${messageOf(error).split('. ')[0]})`);
  }
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const entries: Entry[] = [];
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });
}

/** macOS writes names in UTF-8 without saying so. No name leads out of its archive. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  const name = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return name.replaceAll('\\', '/').replace(/(?<=^|\/)\.{0,2}\//g, '');
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UnreadableFile('encrypted', 'is encrypted; make the archive again without a password');
  try {
    const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) => {
      zip.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened)));
    });
    const bytes = await buffer(stream);
    if (crc32(bytes) !== entry.crc32) throw new Error('its checksum is wrong');
    return bytes;
  } catch (error) {
    throw new UnreadableFile('corrupt', `could not be unpacked (${messageOf(error).split('. ')[0]})`);
  }
}
