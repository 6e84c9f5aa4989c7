import CFB from 'cfb';
import { expect, test } from 'vitest';
import { multipart } from '../mail/messages.js';
import { failure, outline, readAs } from '../outline.js';
import { compoundFile, saved } from './packages.js';

const { raw } = String;
const FONTS = raw`{\fonttbl{\f0 Arial;}{\f1\fcharset2 Wingdings;}{\f2\fcharset161 Arial;}{\f3\fcharset128 Meiryo;}}`;
const rtf = (body) => raw`{\rtf1\ansi\ansicpg1252\deff0${FONTS}${body}}`;
const WINGDINGS_LIST = raw`{\*\listtable{\list{\listlevel\f1}\listid7}}{\*\listoverridetable{\listoverride\listid7\ls1}}`;

test.each([
  ['the code pages of fonts', raw`5 {\f2\'ec}g, 9 \'80, {\f3\'8c\'dc}`, ['p 5 μg, 9 €, 五']],
  ['Unicode with its stand-ins', raw`${'\\u8804'}? 5 {\uc2${'\\u8805'}>=} 3`, ['p ≤ 5 ≥ 3']],
  ['UTF-8 in a template', '5 µg für 五', ['p 5 µg für 五']],
  ['digits raised by hand', raw`10\up6 3\up0  m`, ['p 10³ m']],
  ['tracked changes', raw`Wait {\deleted 90}{\revised 40} s`, ['p Wait 40 s']],
  ['a link', raw`{\field{\*\fldinst HYPERLINK "v2"}{\fldrslt Rules}}`, ['p Rules']],
  ['a check box', raw`Paid{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres1}}}{\fldrslt}}`, ['p Paid ☑']],
  ['a bullet with its font', raw`{\listtext\f1\'fe\tab}Gloves\par`, ['i1 ☑ Gloves']],
  ["a bullet in its list's font", raw`${WINGDINGS_LIST}{\listtext\'fe\tab}\ls1 Gloves\par`, ['i1 ☑ Gloves']],
  ['a text box', raw`Mind it.{\shp{\*\shpinst{\shptxt Hot!\par}}{\shprslt Hot!}}\par`, ['p Mind it.', 'p Hot!']],
])('RTF: %s', async (_name, body, expected) => {
  expect(outline(await readAs('a.rtf', rtf(body)))).toEqual(expected);
});

test.each([
  ['RTF', rtf('Wait 40 s.')],
  ['HTML', '<html><body><p>Wait 40 s.'],
  ['a MIME page', multipart(['Content-Type: text/html', '<p>Wait 40 s.'])],
])('%s that is named .doc', async (_name, content) => {
  expect(outline(await readAs('a.doc', content))).toEqual(['p Wait 40 s.']);
});

function docWith(offset, value) {
  const main = Buffer.from(CFB.find(CFB.parse(saved('tracked.doc')), '/WordDocument').content);
  main.writeUInt16LE(value, offset);
  return compoundFile({ WordDocument: main });
}

test.each([
  ['a password', 'a.doc', docWith(0x0a, 0x100), 'encrypted'],
  ['Word 95', 'a.doc', docWith(0, 0xa5dc), 'unsupported'],
  ['half a file', 'a.doc', saved('kiln-office.doc').subarray(0, 9000), 'corrupt'],
  ['a workbook', 'a.doc', compoundFile({ Workbook: 'x' }), 'corrupt'],
  ['half a file', 'a.rtf', saved('kiln-pandoc.rtf').subarray(0, 900), 'corrupt'],
  ['a scan', 'a.rtf', rtf(raw`{\pict\pngblip 89504e47}`), 'no-text'],
  ['deep nesting', 'a.rtf', rtf('{'.repeat(600)), 'too-deep'],
  ['a renamed text', 'a.ods', saved('form.odt'), 'corrupt'],
])('%s as %s is refused with its cause', async (_name, name, content, code) => {
  await expect(readAs(name, content)).rejects.toEqual(failure(code));
});
