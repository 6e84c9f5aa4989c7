import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import PostalMime, { type Address, type Email } from 'postal-mime';
import type { Extraction, ReadOptions } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { markedEncoding } from '../../text/decoder.js';
import { decodeText } from '../markup/decode.js';
import { readHtml } from '../markup/html.js';
import { readMail } from './mail.js';

const MAIL_HEADER = /^(?:from|to|subject|date|mime-version|content-type|message-id|received)$/;

const damaged = (detail: string): UnreadableFile => new UnreadableFile('corrupt', `is damaged, or no mail (${detail})`);

export async function readEml(bytes: Buffer, options?: ReadOptions): Promise<Extraction> {
  const { subject, date, from, to, cc, bcc, html, text, attachments } = await parseMime(bytes, options);
  return readMail({
    subject,
    sent: date,
    addresses: { from: addressesOf(from && [from]), to: addressesOf(to), cc: addressesOf(cc), bcc: addressesOf(bcc) },
    html,
    text,
    parts: attachments.map(({ filename, mimeType, contentId, content }) => ({
      name: filename ?? undefined,
      mimeType,
      contentId,
      bytes: Buffer.from(content as ArrayBuffer),
    })),
  });
}

/** A web page that was saved as one file (MHTML). */
export async function readMimePage(bytes: Buffer, options?: ReadOptions): Promise<Extraction> {
  const { html } = await parseMime(bytes, options);
  if (html === undefined) throw damaged('it holds no page');
  return readHtml(Buffer.from(`\ufeff${html}`));
}

function addressesOf(list: Address[] = []): (string | undefined)[] {
  return list.flatMap((entry) => (entry.group?.length ? addressesOf(entry.group) : entry.address || entry.name));
}

async function parseMime(file: Buffer, options: ReadOptions | undefined): Promise<Email> {
  const asOneText = (): Buffer => Buffer.from(decodeText(file, options?.encoding));
  // Each part names its own code page, unless none does, or a text editor has saved the whole file in its own way.
  const isAsSent = markedEncoding(file) === undefined && file.includes('\n');
  const namesCodePages = isAsSent && /charset\s*=|encoding:\s*binary/i.test(file.toString('latin1'));
  const mail = await parseParts(namesCodePages ? file : asOneText());
  const isMisnamed = namesCodePages && !isUtf8(file) && (mail.html ?? mail.text)?.includes('\ufffd');
  return isMisnamed ? parseParts(asOneText()) : mail;
}

async function parseParts(source: Buffer): Promise<Email> {
  const start = Math.max(
    source.findIndex((byte) => byte > 0x20),
    0,
  );
  const mail = await PostalMime.parse(source.subarray(start), { forceRfc822Attachments: true }).catch((error: unknown) => {
    throw damaged(messageOf(error));
  });
  if (!mail.headers.some(({ key }) => MAIL_HEADER.test(key))) throw damaged('it has no header');
  const type = mail.headers.find(({ key }) => key === 'content-type')?.value ?? '';
  const boundary = /^\s*multipart.*\bboundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/is.exec(type)?.slice(1).join('');
  if (boundary && !source.includes(`--${boundary}--`)) throw damaged('it ends early');
  return {
    ...mail,
    subject: withWindowsSigns(mail.subject),
    html: withWindowsSigns(mail.html),
    text: withWindowsSigns(mail.text),
  };
}

/** On Node 20 the decoder that postal-mime uses gives control characters for €, dashes and curly quotes. */
function withWindowsSigns(text: string | undefined): string | undefined {
  return text?.replace(/[\x80-\x9f]/g, (control) => iconv.decode(Buffer.from(control, 'latin1'), 'cp1252'));
}
