import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@lancedb/lancedb';
import { expect, test } from 'vitest';
import { applyPlan } from '../../docs/apply-plan.js';
import { cool, corpus, MANUALS, WARNING } from '../collapse/support.js';

const [V3, V4] = Object.keys(MANUALS);
const WORDS = ['gloves', 'tray', 'ninety', 'forty', 'cooling'];

test('LanceDB follows the corpus from plan to plan, and embeds only what is new', async () => {
  const work = corpus({ [V3]: MANUALS[V3] });
  const database = await connect(work.path('store'));
  const vectorOf = (text) => WORDS.map((word) => Number(text.toLowerCase().includes(word)));
  let embedded = [];
  const embed = async (texts) => {
    embedded.push(...texts);
    return texts.map(vectorOf);
  };
  const ingest = async (...flags) => {
    embedded = [];
    const records = work.collapse('--flat', '--plan', 'plan', ...flags);
    const table = await applyPlan(database, join(work.dir, 'plan'), embed);
    const rows = await table.query().toArray();
    const byId = (a, b) => a.id.localeCompare(b.id);
    expect(rows.map(({ id, text, metadata }) => ({ id, text, metadata: JSON.parse(metadata) })).sort(byId)).toEqual(
      records.sort(byId),
    );
    return table;
  };
  const nearest = async (table, text, filter) => (await table.vectorSearch(vectorOf(text)).where(filter).limit(1).toArray())[0];

  let table = await ingest();
  expect(await nearest(table, cool('ninety'), 'NOT superseded')).toMatchObject({ text: expect.stringContaining('ninety') });

  work.write(V4, MANUALS[V4]);
  table = await ingest('--previous', 'out.jsonl');
  expect(embedded).toEqual([expect.stringContaining('forty')]);
  expect(await nearest(table, cool('ninety'), 'NOT superseded')).toMatchObject({ text: expect.stringContaining('forty') });

  rmSync(work.path(V3));
  table = await ingest('--previous', 'out.jsonl');
  const warning = await nearest(table, WARNING, `array_has(documents, '${V4}')`);
  expect(warning.text).toContain(WARNING);
  expect([...warning.documents]).toEqual([V4]);
  expect(await table.countRows("text LIKE '%ninety%'")).toBe(0);
});
