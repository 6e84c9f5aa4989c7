import { decompressRTF } from '@kenjiuno/decompressrtf';
import msgreader, { type FieldsData } from '@kenjiuno/msgreader';
import CFB from 'cfb';
import type { Extraction, ReadOptions } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { decodeHtml } from '../markup/decode.js';
import { isCompoundFile } from '../office/archive.js';
import { codePageNamed } from '../office/rtf/characters.js';
import { parseGroups } from '../office/rtf/groups.js';
import { wrappedHtml } from '../office/rtf/wrapped-html.js';
import { readRtf } from '../office/rtf.js';
import { readEml } from './eml.js';
import { type Mail, readMail } from './mail.js';

/** Node hands over the whole of a CommonJS module, and a bundler its default. */
const MsgReader = msgreader.default ?? msgreader;

const LONGEST_NAME = 31;

const damaged = (detail: string): UnreadableFile =>
  new UnreadableFile('corrupt', `is damaged, or no Outlook message (${detail})`);

/** Other programs than Outlook give the name .msg to a MIME mail. */
export async function readMsg(bytes: Buffer, options?: ReadOptions): Promise<Extraction> {
  if (!isCompoundFile(bytes)) return readEml(bytes, options);
  try {
    return readMail(parseMsg(bytes, options));
  } catch (error) {
    throw error instanceof UnreadableFile ? error : damaged(messageOf(error));
  }
}

function parseMsg(bytes: Buffer, options: ReadOptions | undefined): Mail {
  // msgreader follows a damaged file's chains of sectors without end, so it gets a checked copy.
  const checked = checkedCopy(bytes);
  const open = (ansiEncoding?: string): { reader: InstanceType<typeof MsgReader>; fields: FieldsData } => {
    const reader = new MsgReader(new DataView(checked.buffer, checked.byteOffset, checked.length));
    reader.parserConfig = { ansiEncoding };
    return { reader, fields: reader.getFileData() };
  };
  const { messageCodepage, internetCodepage, error } = open().fields;
  if (error) throw damaged(error);
  const { reader, fields } = open(messageCodepage ? codePageNamed(messageCodepage) : (options?.encoding ?? 'cp1252'));
  const { subject, body, bodyHtml, html, compressedRtf, recipients = [], attachments = [], clientSubmitTime } = fields;
  if (!fields.messageClass && subject === undefined && body === undefined) throw damaged('it holds no message');

  const page =
    bodyHtml ?? (html && decodeHtml(Buffer.from(html), internetCodepage ? codePageNamed(internetCodepage) : options?.encoding));
  const rtf = !page && compressedRtf ? decompressed(compressedRtf) : undefined;
  const wrapped = rtf && wrappedHtml(parseGroups(rtf));
  // RTF that was made from plain text adds nothing to it.
  const isFormatted = rtf && wrapped === undefined && !(body && rtf.subarray(0, 100).includes('\\fromtext'));
  const addressesOf = (kind: string): (string | undefined)[] =>
    recipients
      .filter(({ recipType = 'to' }) => recipType === kind)
      .map(({ smtpAddress, email, name }) => smtpAddress ?? email ?? name);
  return {
    subject,
    sent: clientSubmitTime && new Date(clientSubmitTime).toJSON(),
    addresses: {
      from: [fields.senderSmtpAddress ?? fields.senderEmail ?? fields.senderName],
      to: addressesOf('to'),
      cc: addressesOf('cc'),
      bcc: addressesOf('bcc'),
    },
    html: page ?? wrapped,
    formatted: isFormatted ? readRtf(rtf, options) : undefined,
    text: body,
    parts: attachments.map((attachment) => {
      const { fileName, content } = reader.getAttachment(attachment);
      const mimeType = attachment.innerMsgContent ? undefined : attachment.attachMimeTag;
      // Outlook keeps a signed mail whole, as MIME, in its one attachment.
      if (mimeType === 'multipart/signed') return { name: 'signed.eml', bytes: Buffer.from(content) };
      return { name: fileName, mimeType, contentId: attachment.pidContentId, bytes: Buffer.from(content) };
    }),
  };
}

function checkedCopy(bytes: Buffer): Buffer {
  const container = CFB.parse(bytes);
  const streams = container.FileIndex.filter(({ type }) => type === 2);
  if (streams.some(({ content, size }) => (content?.length ?? 0) < size)) throw damaged('it ends early');
  // cfb would print a longer name to the terminal.
  if (container.FileIndex.some(({ name }) => name.length > LONGEST_NAME)) throw damaged('a part has no name');
  const copy = CFB.utils.cfb_new();
  container.FileIndex.forEach((entry, index) => {
    const path = container.FullPaths[index].replace(/^[^/]*/, '');
    if (streams.includes(entry)) CFB.utils.cfb_add(copy, path, entry.content ?? [], { unsafe: true });
  });
  return CFB.write(copy, { type: 'buffer' });
}

function decompressed(compressed: Uint8Array): Buffer {
  const bytes = Buffer.from(compressed);
  if (bytes.readUInt32LE(0) + 4 > bytes.length) throw damaged('its text ends early');
  return Buffer.from(decompressRTF([...bytes]));
}
