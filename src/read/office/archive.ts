import { posix } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { decodeBuffer } from 'encoding-sniffer';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { type Attachment, type Extraction, UNREAD } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { traceOf } from '../traces.js';
import { parseXml, type XmlElement } from './xml.js';

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const ENCRYPTED_STREAM = Buffer.from('EncryptedPackage', 'utf16le');
const ZIP_ENTRY = 0x04034b50;
const MEDIA =
  /\.(?:png|jpe?g|gif|bmp|tiff?|webp|svg|[ew]m[fzva]|wdp|mp[34]|m4[av]|mov|avi|wav|bin|[ot]tf|odttf|woff2?|pdf|zip|(?:doc|xls|ppt)[xm]?)$/i;
const SOUND_FILM_OR_FONT = /\.(?:wm[va]|mp[34]|m4[av]|mov|avi|wav|[ot]tf|odttf|woff2?)$/i;
const PICTURE_BATCH_BYTES = 64 * 2 ** 20;

/** The text parts of a zipped document. Pictures are unpacked only to be told apart, and sound, film and fonts never. */
export class Archive {
  private hasPictures = false;
  private readonly parts = new Map<string, Uint8Array>();
  private pictureTraces?: Map<string, string>;

  /** `format` names the expected format in messages: "DOCX". */
  constructor(
    private readonly bytes: Buffer,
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

  attachment(path: string): Attachment {
    const part =
      this.parts.get(keyOf(path)) ??
      Object.values(
        this.unzip(this.bytes, (entry) => keyOf(entry.name) === keyOf(path) && entry.originalSize <= LIMITS.documentBytes),
      )[0];
    if (!part) throw this.notOfFormat(`${path} is missing`);
    return { name: posix.basename(path), bytes: Buffer.from(part) };
  }

  /** Knows a picture or an embedded file by its bytes, so that its name and its document don't matter. */
  traceOf(path: string | undefined): string {
    const key = keyOf(path ?? '');
    const part = this.parts.get(key);
    if (part) return traceOf('picture', part);
    this.pictureTraces ??= this.tracePictures();
    return this.pictureTraces.get(key) ?? UNREAD;
  }

  /** Those past the limit on unpacked size stay unknown. */
  private tracePictures(): Map<string, string> {
    const traces = new Map<string, string>();
    const batches = new Map<string, number>();
    let total = 0;
    this.unzip(this.bytes, ({ name, size, originalSize }) => {
      if (!MEDIA.test(name) || SOUND_FILM_OR_FONT.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total <= LIMITS.unpackedBytes) batches.set(name, Math.floor(total / PICTURE_BATCH_BYTES));
      return false;
    });
    for (const batch of new Set(batches.values())) {
      const pictures = this.unzip(this.bytes, ({ name }) => batches.get(name) === batch);
      for (const [name, content] of Object.entries(pictures)) traces.set(keyOf(name), traceOf('picture', content));
    }
    return traces;
  }

  /** Pictures with no text beside them are a scan, which must not pass as an empty document. */
  unlessScan(extraction: Extraction): Extraction {
    if (extraction.blocks.length > 0 || !this.hasPictures) return extraction;
    throw picturesOnly();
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

/** The container of Office's binary formats, and of its encrypted files. */
export const isCompoundFile = (bytes: Buffer): boolean => bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE);

function refuseLocked(bytes: Buffer, format: string): void {
  const isCompound = isCompoundFile(bytes);
  const isLockedZip = bytes.length > 8 && bytes.readUInt32LE(0) === ZIP_ENTRY && (bytes[6] & 1) === 1;
  if (isLockedZip || (isCompound && bytes.includes(ENCRYPTED_STREAM))) throw encrypted();
  if (isCompound) throw new UnreadableFile('unreadable', `is in the old binary Office format; save it as ${format}`);
}

export function picturesOnly(): UnreadableFile {
  return new UnreadableFile('no-text', 'holds pictures and no text; run OCR first');
}

export function encrypted(): UnreadableFile {
  return new UnreadableFile('encrypted', 'is encrypted; save a copy without the password or rights protection');
}

/** Part names ignore case, and links to them may be percent-encoded. */
function keyOf(path: string): string {
  return decodePercents(path.replaceAll('\\', '/').replace(/^\//, '')).normalize().toLowerCase();
}
