import { describe, expect, test } from 'vitest';
import { outline, readAs, removals } from '../outline.js';
import { saved } from './packages.js';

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
