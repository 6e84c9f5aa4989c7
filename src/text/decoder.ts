import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import { UnreadableFile } from '../model/errors.js';

/** Takes a file's bytes block by block, and nothing at its end. */
export type Decoder = (block?: Buffer) => string;

const BYTE_ORDER_MARKS = [
  ['efbbbf', 'UTF-8'],
  ['fffe', 'UTF-16LE'],
  ['feff', 'UTF-16BE'],
];
const UNICODE = /^utf-(?:8|16le|16be)$/i;

/** Few runs need a code page, so the others don't wait for its tables. */
const iconv = (): typeof Iconv => createRequire(import.meta.url)('iconv-lite');

export const isEncoding = (name: string): boolean => iconv().encodingExists(name) && !/^(?:hex|base64|binary)$/i.test(name);

/** What the byte order mark says, where there is one. */
export function markedEncoding(head: Buffer): string | undefined {
  const start = head.toString('hex', 0, 3);
  return BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
}

/** UTF-16 without its mark can pass for UTF-8, but for its zeros. */
export const isUtf8Text = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);

export function notValid(encoding: string): string {
  return `not valid ${encoding}; save it as UTF-8, or name its code page with --encoding`;
}

/** Refuses bytes that the encoding doesn't have: "5 µg" and "5 °g" would be equal once both signs were replaced. */
export function strictDecoder(encoding: string, { keepBom = false } = {}): Decoder {
  const refuse = (): never => {
    throw new UnreadableFile('encoding', `it is ${notValid(encoding)}`);
  };
  if (UNICODE.test(encoding)) {
    const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: keepBom });
    return (block) => {
      try {
        return decoder.decode(block, { stream: block !== undefined });
      } catch {
        return refuse();
      }
    };
  }
  if (!isEncoding(encoding)) throw new UnreadableFile('encoding', `its encoding, ${encoding}, can't be read; save it as UTF-8`);
  const decoder = iconv().getDecoder(encoding as Parameters<typeof Iconv.getDecoder>[0]);
  return (block) => {
    const text = (block ? decoder.write(block) : decoder.end()) ?? '';
    return text.includes('\ufffd') ? refuse() : text;
  };
}
