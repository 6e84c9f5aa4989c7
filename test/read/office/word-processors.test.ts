import { expect, test } from 'vitest';
import { readDocx } from '../../../src/read/office/docx.js';
import { readOdt } from '../../../src/read/office/odt.js';
import { outline, removals } from '../outline.js';
import { docx, fixture, zip } from './packages.js';

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const paragraph = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const box = `<w:txbxContent>${paragraph(run('Hot!'))}</w:txbxContent>`;

test.each([
  ['care.docx', readDocx],
  ['care.odt', readOdt],
])('%s', (name, read) => {
  const result = read(fixture(name));
  expect(outline(result)).toEqual([
    'h1 Care',
    'p Descale every 90 days. The base covers 2 dm².',
    'i1 1. Unplug it.',
    'i1 2. Let it cool.',
    'i1 Use a soft cloth.',
    'i1 Never a brush.',
    'r Family | Model | Power',
    'r Steel | K1 | 2000 W',
    'r Steel | K2 | 2400 W',
  ]);
  expect(result.blocks.at(-1).columns).toEqual(['Family', 'Model', 'Power']);
  expect(removals(result)).toEqual(['hidden: (ask legal)', 'header: Kettle handbook']);
});

test.each([
  [
    'tracked changes',
    paragraph(
      `${run('Wait ')}<w:del><w:r><w:delText>9</w:delText></w:r></w:del><w:moveFrom>${run('8')}</w:moveFrom><w:ins>${run('4')}</w:ins>`,
    ),
    ['p Wait 4'],
  ],
  ['a deleted paragraph end', paragraph(run('Wait '), '<w:rPr><w:del/></w:rPr>') + paragraph(run('a day.')), ['p Wait a day.']],
  ['a deleted row', `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph(run('Old'))}</w:tc></w:tr></w:tbl>`, []],
  [
    'fields',
    paragraph(
      `${field('begin')}<w:r><w:instrText>REF a</w:instrText></w:r>${field('separate')}${run('40')}${field('end')}<w:fldSimple>${run(' s')}</w:fldSimple>`,
    ),
    ['p 40 s'],
  ],
  [
    'a text box',
    paragraph(
      `${run('Lift')}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>${run(' it.')}`,
    ),
    ['p Lift it.', 'p Hot!'],
  ],
  [
    'special characters',
    paragraph(
      '<w:r><w:sym w:font="Symbol" w:char="F0A3"/><w:t>2</w:t><w:noBreakHyphen/><w:t>5</w:t><w:tab/><w:t>bar</w:t><w:br/><w:t>Dry</w:t></w:r>',
    ),
    ['p ≤2-5 bar\nDry'],
  ],
  ['hiding that is switched off', paragraph('<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>Shown</w:t></w:r>'), ['p Shown']],
  ['contents', `<w:sdt><w:sdtContent>${paragraph(run('Care 3'), '<w:pStyle w:val="TOC1"/>')}</w:sdtContent></w:sdt>`, []],
  [
    'a listing',
    paragraph(run('boil'), '<w:pStyle w:val="Code"/>') + paragraph(run('  -R'), '<w:pStyle w:val="Code"/>'),
    ['c boil\n  -R'],
  ],
])('DOCX: %s', (_name, body, expected) => {
  expect(outline(readDocx(docx(body)))).toEqual(expected);
});

test('DOCX: numbers are counted, and footnotes end their section', () => {
  const level = (depth, format, text) =>
    `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const item = (list, depth, content) =>
    paragraph(content, `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`);
  const heading = (text) => paragraph(run(text), '<w:pStyle w:val="berschrift1"/>');
  const body = [
    heading('Use'),
    item(1, 1, `${run('Wait 30')}<w:r><w:footnoteReference w:id="2"/></w:r>`),
    item(1, 1, run('Pour')),
    heading('Care'),
    item(1, 1, run('Dry')),
    item(2, 0, run('Store')),
  ];
  const file = docx(body.join(''), {
    'word/styles.xml':
      '<w:styles><w:style w:styleId="berschrift1"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style></w:styles>',
    'word/footnotes.xml': `<w:footnotes><w:footnote w:id="2">${paragraph(run('Seconds.'))}</w:footnote></w:footnotes>`,
    'word/numbering.xml': `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%1(%2)')}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num></w:numbering>`,
  });
  expect(outline(readDocx(file))).toEqual([
    'h1 1. Use',
    'i2 1(a) Wait 30',
    'i2 1(b) Pour',
    'p Seconds.',
    'h1 2. Care',
    'i2 2(a) Dry',
    'i1 7. Store',
  ]);
});

test('ODT: deletions and comments go, and notes and frames stay', () => {
  const content = `<office:document-content><office:body><office:text>
    <text:tracked-changes><text:deletion><text:p>Wait 90.</text:p></text:deletion></text:tracked-changes>
    <text:p>Wait<text:s/>40<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Seconds.</text:p></text:note-body></text:note><office:annotation><text:p>Sure?</text:p></office:annotation><draw:frame><draw:text-box><text:p>Hot!</text:p></draw:text-box></draw:frame>.</text:p>
    </office:text></office:body></office:document-content>`;
  expect(outline(readOdt(zip({ 'content.xml': content })))).toEqual(['p Wait 40.', 'p Hot!', 'p Seconds.']);
});
