import { getEncoding } from 'encoding-sniffer/sniffer';
import { UnreadableFile } from '../../model/errors.js';
import { isUtf8Text, markedEncoding, strictDecoder } from '../../text/decoder.js';

const SAMPLE_LENGTH = 8192;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what tells binary data from text
const CONTROL_CHARACTERS = /[\x00-\x06\x0e-\x19\x1c-\x1f]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: saved terminal output holds them, and their digits are no values
const COLOUR_CODES = /\x1b\[[\d;]{0,40}[mK]/g;

/**
 * Text with "\n" line ends. `codePage` is what the user named for text that is not Unicode.
 * A `<meta charset>` in it is only an example, so it doesn't count.
 */
export function decodeText(bytes: Buffer, codePage = 'UTF-8'): string {
  // A decoder would take two bytes for each letter of ASCII.
  if (isUtf8Text(bytes)) return checked(bytes.toString().replace(/^\ufeff/, ''));
  const decoder = strictDecoder(markedEncoding(bytes) ?? codePage);
  return checked(decoder(bytes) + decoder());
}

/** Like decodeText, and a code page that the page declares wins over the user's. */
export function decodeHtml(bytes: Buffer, codePage?: string): string {
  const declared = getEncoding(bytes, { defaultEncoding: 'utf-8' });
  return decodeText(bytes, declared === 'UTF-8' ? codePage : declared);
}

function checked(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(CONTROL_CHARACTERS)?.length ?? 0;
  if (controls > 1 && controls > sample.length / 50) {
    throw new UnreadableFile('corrupt', 'holds binary data, or UTF-16 with no byte order mark; save it as UTF-8 text');
  }
  return tidied(text);
}

/** With "\n" line ends, and without a terminal's colour codes. */
export function tidied(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(COLOUR_CODES, '');
}
