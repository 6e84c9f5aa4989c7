import { decodeBuffer } from 'encoding-sniffer';
import { UnreadableFile } from '../../model/errors.js';

const BYTE_ORDER_MARK_LENGTH = 3;
const SAMPLE_LENGTH = 8192;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what tells binary data from text
const CONTROL_CHARACTERS = /[\x00-\x06\x0e-\x19\x1c-\x1f]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: saved terminal output holds them, and their digits are no values
const COLOUR_CODES = /\x1b\[[\d;]{0,40}[mK]/g;

/** Text with "\n" line ends. A `<meta charset>` in it is only an example, so the byte order mark alone counts. */
export function decodeText(bytes: Buffer): string {
  return checked(decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: BYTE_ORDER_MARK_LENGTH }));
}

/** Like decodeText, and honours the charset that the page declares. */
export function decodeHtml(bytes: Buffer): string {
  return checked(decodeBuffer(bytes, { defaultEncoding: 'utf-8' }));
}

function checked(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(CONTROL_CHARACTERS)?.length ?? 0;
  if (controls > 1 && controls > sample.length / 50) {
    throw new UnreadableFile('corrupt', 'holds binary data, or UTF-16 with no byte order mark; save it as UTF-8 text');
  }
  return text.replace(/\r\n?/g, '\n').replace(COLOUR_CODES, '');
}
