import { readdirSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workspace } from '../support/workspace.js';
import { SAVED_FOLDER, saved } from './office/packages.js';
import { readAs } from './outline.js';

const COPIES = readdirSync(SAVED_FOLDER).filter((name) => name.startsWith('kiln'));
const isSheet = (name) => /\.(?:ods|xls.)$/.test(name);

const ROWS = ['Model | Power | Timer | Vent', 'Ember | 2400 W | ✓ | ✗', 'Furnace | 3600 W | ✓ | ✓'];
const PROSE = [
  'Let the kiln cool for 40 minutes before you open the lid. Tighten the collar by 1½ turns after the first firing.',
  'The shelf covers 12 dm² and must not touch the wall.',
  'Switch the kiln off at the wall.',
  'Brush the floor with a soft brush.',
  'A full load needs 25 minutes more than a half load.',
];

function withOtherPower(bytes) {
  if (bytes.toString('latin1', 0, 2) === 'PK') {
    const parts = Object.entries(unzipSync(bytes)).map(([name, part]) => [name, withOtherPower(Buffer.from(part))]);
    return zipSync(Object.fromEntries(parts));
  }
  const wide = (text) => Buffer.from(text, 'utf16le').toString('latin1');
  const changed = bytes.toString('latin1').replace(/\b2400(?=\s|<)/g, '2900');
  return Buffer.from(changed.replaceAll(wide('2400'), wide('2900')), 'latin1');
}

test.each(COPIES)('%s reads as its source does', async (name) => {
  const { blocks } = await readAs(name, saved(name));
  const textsOf = (...kinds) => blocks.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
  // LibreOffice leaves a header row out of a book.
  expect(textsOf('row')).toEqual(name === 'kiln-office.epub' ? ROWS.slice(1) : ROWS);
  // Plain text and notebooks have no footnotes, so pandoc types their marks.
  const prose = textsOf('paragraph', 'item').map((text) => text.replace(/^\[1\] |\[1\]/, ''));
  expect(prose.filter((text) => text !== 'Kiln care')).toEqual(isSheet(name) ? [] : PROSE);
});

test('the copies agree, and a value that is changed in any one is one conflict', () => {
  const work = workspace(Object.fromEntries(COPIES.map((name) => [name, saved(name)])));
  expect(work.audit('.')).toMatchObject({ conflicts: [], possible: [], skipped: [] });
  for (const name of COPIES) {
    work.write(name, name.endsWith('.pdf') ? saved('changed.pdf') : withOtherPower(saved(name)));
    const sides = work.audit('.').conflicts.map((conflict) => conflict.sides.map(({ text }) => text).sort());
    expect(sides, name).toEqual([['Ember | 2400 W | ✓ | ✗', 'Ember | 2900 W | ✓ | ✗']]);
    work.write(name, saved(name));
  }
});
