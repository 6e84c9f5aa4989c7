import { unescape as decodePercents } from 'node:querystring';
import { decodeBuffer } from 'encoding-sniffer';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import type { Extraction } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { parseXml, type XmlElement } from './xml.js';

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const ENCRYPTED_STREAM = Buffer.from('EncryptedPackage', 'utf16le');
const ZIP_ENTRY = 0x04034b50;
const MEDIA =
  /\.(?:png|jpe?g|gif|bmp|tiff?|webp|svg|[ew]m[fzva]|wdp|mp[34]|m4[av]|mov|avi|wav|bin|[ot]tf|odttf|woff2?|pdf|zip|(?:doc|xls|ppt)[xm]?)$/i;

/** The text parts of a zipped document. Pictures and other media are never unpacked. */
export class Archive {
  private hasPictures = false;
  private readonly parts = new Map<string, Uint8Array>();

  /** `format` names the expected format in messages: "DOCX". */
  constructor(
    bytes: Buffer,
    private readonly format: string,
  ) {
    refuseLocked(bytes, format);
    let unpacked = 0;
    this.unzip(bytes, ({ name, size, originalSize }) => {
      if (!MEDIA.test(name)) unpacked += Math.max(size, originalSize);
      else if (/(?:media|pictures|images?)\//i.test(name)) this.hasPictures = true;
      return false;
    });
    if (unpacked > LIMITS.unpackedBytes) {
      throw new UnreadableFile('too-large', `unpacks to more than ${LIMITS.unpackedBytes / 2 ** 20} MB of text; split it`);
    }
    // fflate stops at the size that an entry states, so one that understates it is cut short, and fails as XML.
    const parts = this.unzip(bytes, ({ name }) => !MEDIA.test(name));
    for (const [name, content] of Object.entries(parts)) this.parts.set(keyOf(name), content);
  }

  text(path: string | undefined): string | undefined {
    const part = path === undefined ? undefined : this.parts.get(keyOf(path));
    return part && decodeBuffer(Buffer.from(part.buffer, part.byteOffset, part.length), { defaultEncoding: 'utf-8' });
  }

  xml(path: string | undefined): XmlElement | undefined {
    return parseXml(this.text(path) ?? '');
  }

  requiredText(path: string | undefined): string {
    const text = this.text(path);
    if (!text?.includes('<')) throw this.notOfFormat(`${path ?? 'a part'} is missing`);
    return text;
  }

  /** Pictures with no text beside them are a scan, which must not pass as an empty document. */
  unlessScan(extraction: Extraction): Extraction {
    if (extraction.blocks.length > 0 || !this.hasPictures) return extraction;
    throw new UnreadableFile('no-text', 'holds pictures and no text; run OCR first');
  }

  notOfFormat(detail: string): UnreadableFile {
    return new UnreadableFile('corrupt', `is damaged, or no ${this.format} file (${detail})`);
  }

  private unzip(bytes: Buffer, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      throw this.notOfFormat(messageOf(error));
    }
  }
}

function refuseLocked(bytes: Buffer, format: string): void {
  const isCompound = bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE);
  const isLockedZip = bytes.length > 8 && bytes.readUInt32LE(0) === ZIP_ENTRY && (bytes[6] & 1) === 1;
  if (isLockedZip || (isCompound && bytes.includes(ENCRYPTED_STREAM))) throw encrypted();
  if (isCompound) throw new UnreadableFile('unreadable', `is in the old binary Office format; save it as ${format}`);
}

export function encrypted(): UnreadableFile {
  return new UnreadableFile('encrypted', 'is encrypted; save a copy without the password or rights protection');
}

/** Part names ignore case, and links to them may be percent-encoded. */
function keyOf(path: string): string {
  return decodePercents(path.replaceAll('\\', '/').replace(/^\//, '')).normalize().toLowerCase();
}
