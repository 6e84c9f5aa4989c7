import { compoundFile } from '../office/packages.js';

const HEADER = ['From: Office <Office@example.com>', 'To: team@example.com', 'Date: Mon, 3 Mar 2025 09:00:00 +0000'];

export const eml = (body, type = 'text/plain; charset=utf-8', subject = 'Parking') =>
  [...HEADER, `Subject: ${subject}`, 'MIME-Version: 1.0', `Content-Type: ${type}`, '', body].join('\r\n');

/** Each part is its header lines, and then its content. */
export const multipart = (...parts) =>
  eml(
    `${parts.map((lines) => `--cut\r\n${lines.slice(0, -1).join('\r\n')}\r\n\r\n${lines.at(-1)}\r\n`).join('')}--cut--\r\n`,
    'multipart/mixed; boundary="cut"',
  );

const text = (tag, value, folder = '') => [`${folder}__substg1.0_${tag}001F`, Buffer.from(value, 'utf16le')];
const binary = (tag, value, folder = '') => [`${folder}__substg1.0_${tag}0102`, value];

/** Outlook may keep RTF unpacked, after the header of packed RTF. */
function storedRtf(rtf) {
  const header = Buffer.alloc(16);
  header.writeUInt32LE(rtf.length + 12, 0);
  header.writeUInt32LE(rtf.length, 4);
  header.write('MELA', 8);
  return Buffer.concat([header, Buffer.from(rtf, 'latin1')]);
}

/** An Outlook message, whose streams are named by the property tags of Microsoft's [MS-OXPROPS]. */
export function msg({ body, html, rtf, attachment }) {
  const [recipient, attached] = ['recip', 'attach'].map((kind) => `__${kind}_version1.0_#00000000/`);
  const streams = [
    ['__properties_version1.0', Buffer.alloc(32)],
    text('001A', 'IPM.Note'),
    text('0037', 'Parking'),
    text('5D01', 'Office@example.com'),
    text('39FE', 'team@example.com', recipient),
    body && text('1000', body),
    html && binary('1013', html),
    rtf && binary('1009', storedRtf(rtf)),
    attachment && text('3707', attachment.name, attached),
    attachment && binary('3701', attachment.content, attached),
  ];
  return compoundFile(Object.fromEntries(streams.filter(Boolean)));
}
