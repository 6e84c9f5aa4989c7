import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.js';
import { membersOf } from '../../src/read/zip.js';
import { fromJsonLines, workspace } from '../support/workspace.js';

const park = (hours) => `Visitors may park in the yard for up to ${hours} hours without a permit.`;
const zip = (files, level = 6) => {
  const members = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(members), { level, mtime: '2024-01-01' }));
};
/** Edits the first entry of the archive's directory. */
const withEntry = (bytes, edit) => {
  edit(bytes.subarray(bytes.indexOf('PK\x01\x02')));
  return bytes;
};

test("an archive's members are read as the files of a folder are, and nothing is unpacked to disk", () => {
  const work = workspace({
    'parking.md': park(2),
    'wiki.zip': zip({
      'SPACE/Parking_98311.html': `<p>${park(3)}</p>`,
      'SPACE/attachments/map.png': 'picture',
      'SPACE/attachments/rota.key': '\0\0',
      'SPACE/chunks.jsonl': JSON.stringify({ text: park(4) }),
      'SPACE/drafts/old.key': '\0\0',
      'SPACE/drafts/old.md': park(5),
      '__MACOSX/SPACE/._Parking_98311.html': '\0\0',
      'Part-1.zip': zip({ 'Café 1a2b/Rooms.csv': 'Room,Seats\nLoft,12', '../../up.md': 'Close the gate.' }),
    }),
  });
  const { conflicts, skipped, otherFiles } = work.audit('.', '--exclude', 'drafts');
  expect(conflicts.map(({ sides }) => sides.map(({ sources }) => sources[0].document).sort())).toEqual([
    ['parking.md', 'wiki.zip/SPACE/Parking_98311.html'],
  ]);
  expect(skipped).toMatchObject([
    { document: 'wiki.zip/SPACE/attachments/rota.key', code: 'unsupported' },
    { document: 'wiki.zip/SPACE/chunks.jsonl', code: 'unsupported' },
  ]);
  expect(otherFiles).toEqual(['wiki.zip/SPACE/attachments/map.png']);
  expect(readdirSync(work.dir).sort()).toEqual(['.dedup', 'parking.md', 'wiki.zip']);

  work.output('collapse', '--output', 'out.jsonl');
  expect(fromJsonLines(work.read('out.jsonl')).map(({ text, metadata }) => [metadata.source, text])).toEqual([
    ['parking.md', park(2)],
    ['wiki.zip/Part-1.zip/Café 1a2b/Rooms.csv', 'Room | Seats\nLoft | 12'],
    ['wiki.zip/Part-1.zip/up.md', 'Close the gate.'],
    ['wiki.zip/SPACE/Parking_98311.html', park(3)],
  ]);
});

test('an archive that is damaged, encrypted or past a limit is skipped with its cause', () => {
  const page = { 'a.md': park(3) };
  let nested = zip(page);
  for (let depth = 0; depth < LIMITS.archiveNesting; depth++) nested = zip({ 'in.zip': nested });
  const { skipped, summary } = workspace({
    'parking.md': park(2),
    'altered.zip': Buffer.from(zip(page, 0).toString('latin1').replace('3 hours', '8 hours'), 'latin1'),
    'cut.zip': zip(page).subarray(0, 60),
    'huge.zip': withEntry(zip(page), (entry) => entry.writeUInt32LE(LIMITS.unpackedBytes + 1, 24)),
    'locked.zip': withEntry(zip(page), (entry) => entry.writeUInt16LE(1, 8)),
    'nested.zip': nested,
    'understated.zip': withEntry(zip(page), (entry) => entry.writeUInt32LE(10, 24)),
  }).audit('.');
  expect(summary.documents).toBe(1);
  expect(skipped.map(({ document, code }) => `${document} ${code}`)).toEqual([
    'altered.zip/a.md corrupt',
    'cut.zip corrupt',
    'huge.zip too-large',
    'locked.zip/a.md encrypted',
    'nested.zip/in.zip/in.zip/in.zip/in.zip too-deep',
    'understated.zip/a.md corrupt',
  ]);
});

test('a damaged archive gives its text unchanged, or is refused', async () => {
  const whole = zip({ 'a.md': park(2), 'b.md': park(2) });
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      const outcome = await membersOf(Buffer.from(whole).fill(byte, at, at + 1))
        .then((members) => Promise.all(members.map((member) => member.unpack())))
        .then((contents) => contents.every((bytes) => bytes.toString() === park(2)))
        .catch((error) => error.name);
      expect([true, 'UnreadableFile']).toContain(outcome);
    }),
    { seed: 5, numRuns: 400 },
  );
});
