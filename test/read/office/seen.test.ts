import { describe, expect, test } from 'vitest';
import { readDocx } from '../../../src/read/office/docx.js';
import { readPptx } from '../../../src/read/office/pptx.js';
import { readXlsx } from '../../../src/read/office/xlsx.js';
import { expectToldApartByTraces, outline, readAs, removals } from '../outline.js';
import { docx, saved, zip } from './packages.js';

describe('a form, as LibreOffice saves it', () => {
  const FORM = [
    'p Never open the lid at 900 °C, für 5 € or 五.',
    'p Add 5 μg of tracer ✓',
    'p Do stir it daily.',
    'p Insured? ☑ Yes ☐ No',
    'p Give 60 days of notice.',
    'p The height is (a+b)/2 at most.',
    'i1 ☑ Gloves packed',
    'i1 ☐ Goggles packed',
    'r Family | Lock | Power',
    'r Steel |  | 2 kW',
    'r Steel |  | 3 kW',
    'r All others |  | 4 kW',
    'p Mind the step.',
    'p Hot for 3 hours!',
  ];

  test.each([
    ['form.docx', {}],
    ['form.odt', {}],
    // An equation is an embedded file there.
    ['form.doc', { 5: 'p The height is at most.' }],
    // LibreOffice leaves the state of the boxes, the bullets' font and the text box out of the file.
    ['form.rtf', { 3: 'p Insured? Yes No', 6: 'i1 Gloves packed', 7: 'i1 Goggles packed', 13: undefined }],
  ])('%s', async (name, losses) => {
    const form = await readAs(name, saved(name));
    expect(outline(form)).toEqual(Object.assign([...FORM], losses).filter(Boolean));
    expect(removals(form)).toEqual(['hidden: secretly']);
    const [struck, pictured] = [2, 9];
    for (const index of [struck, pictured, ...Object.keys(losses)])
      expect((form.blocks[index] ?? form.blocks.at(-1)).traces, FORM[index]).toBeDefined();
  });
});

test('tracked changes in a DOC file are accepted', async () => {
  expect(outline(await readAs('tracked.doc', saved('tracked.doc')))).toEqual(['p Wait 40 minutes.']);
});

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const shifted = (text, halfPoints) => run(text, `<w:position w:val="${halfPoints}"/>`);
const related = (...targets) =>
  `<Relationships>${targets.map(([type, target]) => `<Relationship Id="${type}" Type="x/${type}" Target="${target}"/>`).join('')}</Relationships>`;
const drawnText = (text, properties = '') => `<a:p><a:pPr>${properties}</a:pPr><a:r><a:t>${text}</a:t></a:r></a:p>`;

describe('DOCX', () => {
  const withParts = (content, parts) =>
    readDocx(
      docx(`<w:p>${content}</w:p>`, {
        'word/_rels/document.xml.rels': related(['image', 'a.png'], ['diagramData', 'data.xml'], ['chart', 'chart.xml']),
        ...parts,
      }),
    );
  const drawing = (content) => `<w:r><w:drawing>${content}</w:drawing></w:r>`;

  test.each([
    ['digits raised by hand', run('10') + shifted('3', 6) + run(' m'), 'p 10³ m'],
    ['a line that a converter shifted', shifted('Wait 4', 6) + shifted('0', 7), 'p Wait 40'],
    ['a symbol as a field', `${run('5 ')}<w:fldSimple w:instr='SYMBOL 109 \\f "Symbol"'/>${run('g')}`, 'p 5 μg'],
    [
      'a control that nobody filled in',
      `${run('Due: ')}<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Choose 1')}</w:sdtContent></w:sdt>`,
      'p Due:',
    ],
    ['a picture of a tick', run('Timer') + drawing('<wp:docPr descr="Check mark"/><a:blip r:embed="image"/>'), 'p Timer ✓'],
  ])('%s', (_name, content, expected) => {
    expect(outline(withParts(content))).toEqual([expected]);
  });

  test('SmartArt', () => {
    const points = ['Load 8 kg', 'Fire 6 hours'].map((text) => `<dgm:pt><dgm:t>${drawnText(text)}</dgm:t></dgm:pt>`);
    const data = { 'word/data.xml': `<dgm:dataModel><dgm:ptLst>${points.join('')}</dgm:ptLst></dgm:dataModel>` };
    const steps = withParts(run('Steps:') + drawing('<dgm:relIds r:dm="diagramData"/>'), data);
    expect(outline(steps)).toEqual(['p Steps:', 'i1 Load 8 kg', 'i1 Fire 6 hours']);
  });

  test.each([
    ['a picture', (name) => [drawing('<a:blip r:embed="image"/>'), { 'word/a.png': name }]],
    [
      'a chart',
      (name) => [drawing('<c:chart r:id="chart"/>'), { 'word/chart.xml': `<c:chartSpace><c:v>${name}</c:v></c:chartSpace>` }],
    ],
    ['a shape', (name) => [drawing(`<a:prstGeom prst="${name}"/>`)]],
    ['struck-out words', (name) => [run(name, '<w:strike/>')]],
    ['an unknown element', (name) => [`<w:r><x:${name}/></w:r>`]],
  ])('%s leaves a trace', (_name, make) => {
    expectToldApartByTraces((name) => {
      const [content, parts] = make(name);
      return withParts(run('Press ') + content, parts);
    });
  });
});

describe('PPTX', () => {
  const slide = (shapes) =>
    readPptx(
      zip({
        'ppt/presentation.xml': '<p:presentation><p:sldIdLst><p:sldId r:id="slide"/></p:sldIdLst></p:presentation>',
        'ppt/_rels/presentation.xml.rels': related(['slide', 'one.xml']),
        'ppt/one.xml': `<p:sld><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`,
      }),
    );
  const box = (paragraphs) => `<p:sp><p:txBody>${paragraphs}</p:txBody></p:sp>`;

  test('bullets that say yes and no', () => {
    const bullet = (character) => `<a:buFont typeface="Wingdings"/><a:buChar char="${character}"/>`;
    const items = drawnText('Timer', bullet('ü')) + drawnText('Vent', bullet('û')) + drawnText('Lid', bullet('§'));
    expect(outline(slide(box(items)))).toEqual(['i1 ✓ Timer', 'i1 ✗ Vent', 'i1 Lid']);
  });

  test('a shape beside the text leaves a trace', () => {
    expectToldApartByTraces((name) => slide(`${box(drawnText('Timer'))}<p:sp><a:prstGeom prst="${name}"/></p:sp>`));
  });
});

describe('XLSX', () => {
  const cell = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = (parts) =>
    readXlsx(
      zip({
        'xl/workbook.xml': '<workbook><sheets><sheet name="Kilns" r:id="worksheet"/></sheets></workbook>',
        'xl/_rels/workbook.xml.rels': related(['worksheet', 'one.xml']),
        'xl/one.xml': `<worksheet><sheetData><row r="1">${cell('A1', 'Timer')}</row></sheetData></worksheet>`,
        'xl/_rels/one.xml.rels': related(['drawing', 'drawing.xml'], ['vmlDrawing', 'controls.vml']),
        ...parts,
      }),
    );

  test('a check box stands in the cell that it covers', () => {
    const control =
      '<x:ClientData ObjectType="Checkbox"><x:Anchor>1,0,0,0,2,0,1,0</x:Anchor><x:Checked>1</x:Checked></x:ClientData>';
    expect(outline(sheet({ 'xl/controls.vml': `<xml><v:shape>${control}</v:shape></xml>` }))).toEqual([
      'h1 Kilns',
      'r Timer | ☑',
    ]);
  });

  test('a shape over a cell leaves a trace', () => {
    expectToldApartByTraces((name) =>
      sheet({ 'xl/drawing.xml': `<xdr:wsDr><xdr:oneCellAnchor><a:prstGeom prst="${name}"/></xdr:oneCellAnchor></xdr:wsDr>` }),
    );
  });
});
