import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collapseAudit } from '../../dist/collapse/collapse.js';
import { restoreFile } from '../../dist/collapse/restore.js';
import { DEFAULT_SETTINGS } from '../../dist/model/settings.js';
import { runAudit } from '../../dist/pipeline/audit.js';
import { toJsonLines } from '../support/workspace.js';
import { cool, corpus, record, WARNING } from './support.js';

const RUNS = { seed: 5, numRuns: 20 };
const SETTINGS = { ...DEFAULT_SETTINGS, threads: 1 };

/** Each list holds the spellings of one meaning. */
const MEANINGS = [
  [WARNING, WARNING.toLowerCase()],
  [cool('ninety'), cool('90')],
  [cool('forty'), cool('40')],
  [cool('4.0')],
  ['Do not run the oven dry, even at -18 °C 🔧.', "Don't run the oven dry, even at -18 °C 🔧."],
  ['Do not run the oven dry, even at 18 °C 🔧.'],
  [`The manual is clear on this point. ${WARNING} Do as it says.`],
];
const meaningOf = (text) => MEANINGS.findIndex((spellings) => spellings.includes(text));

const anExport = fc
  .array(
    fc.tuple(
      fc.constantFrom(...MEANINGS.flat()),
      fc.constantFrom('oven-v1.md', 'oven-v2.md', 'oven-v3.md', 'valve.md'),
      fc.constantFrom('north', 'north', 'south', undefined),
    ),
    { minLength: 1, maxLength: 14 },
  )
  .map((rows) =>
    rows.map(([text, name, tenant], at) => record(`r${at}`, `${tenant ?? 'open'}/${name}`, text, { tenant, batch: at % 3 })),
  );
const aStyle = fc.record({ label: fc.boolean(), flat: fc.boolean(), mergeFields: fc.subarray(['batch', 'source']) });

/** Audits and collapses in this process, since a property needs many runs. */
async function collapse(work, content, options = {}) {
  work.write('in.jsonl', Array.isArray(content) ? toJsonLines(content) : content);
  const audit = await runAudit(['in.jsonl'], SETTINGS, { folder: work.dir });
  try {
    await collapseAudit(audit, { output: work.path('out.jsonl'), ...options });
  } finally {
    audit.close();
  }
  return work.records('out.jsonl');
}

const holds = (arbitraries, check) => {
  const work = corpus({});
  return fc.assert(
    fc.asyncProperty(...arbitraries, (...values) => check(work, ...values)),
    RUNS,
  );
};

test('restore after collapse is the input, byte for byte', () => {
  const saving = fc.record({
    bom: fc.constantFrom('', '\uFEFF'),
    between: fc.constantFrom('\n', '\r\n', ' \n\n  ', '\nnot a record\n'),
    last: fc.constantFrom('', '\n', '\r\n\r\n'),
    colon: fc.constantFrom('":', '" : '),
    encoding: fc.constantFrom('utf8', 'utf8', 'utf16le', 'utf16be'),
  });
  return holds([anExport, aStyle, saving], async (work, records, style, { bom, between, last, colon, encoding }) => {
    const text =
      records.map((value) => JSON.stringify(value).replaceAll('":', colon).replace('°', '\\u00B0')).join(between) + last;
    const bytes = encoding === 'utf8' ? Buffer.from(bom + text) : Buffer.from(`\uFEFF${text}`, 'utf16le');
    await collapse(work, encoding === 'utf16be' ? bytes.swap16() : bytes, style);
    await restoreFile(work.path('out.jsonl'), { output: work.path('back.jsonl') });
    expect(readFileSync(work.path('back.jsonl')).equals(bytes)).toBe(true);
  });
});

test('every record of the input is a source of exactly one record, which means the same', () =>
  holds([anExport], async (work, records) => {
    const output = await collapse(work, records);
    const found = output.flatMap(({ text, metadata }) =>
      metadata.dedup.sources.map(({ chunk }) => `${chunk} ${meaningOf(text)}`),
    );
    expect(found.sort()).toEqual(records.map(({ id, text }) => `${id} ${meaningOf(text)}`).sort());
  }));

test('no record names another scope', () =>
  holds([anExport, aStyle], async (work, records, style) => {
    const tenantOf = new Map(records.map(({ id, metadata }) => [id, metadata.tenant ?? 'open']));
    for (const collapsed of await collapse(work, records, style)) {
      const named = JSON.stringify(collapsed).match(/north|south|\bopen\b|\br\d+/g);
      expect(new Set(named.map((name) => tenantOf.get(name) ?? name)).size).toBe(1);
    }
  }));

test('collapsing twice changes nothing', () =>
  holds([anExport, aStyle], async (work, records, style) => {
    await collapse(work, records, style);
    const once = work.read('out.jsonl');
    await collapse(work, once, style);
    expect(work.read('out.jsonl')).toBe(once);
  }));

test('a plan turns the last output into the next', () =>
  holds([anExport, anExport, fc.nat(14), aStyle], async (work, before, others, kept, style) => {
    const store = new Map((await collapse(work, before, style)).map((stored) => [stored.id, stored]));
    const after = [...before.slice(0, kept), ...others.slice(Math.min(kept, before.length))];
    const output = await collapse(work, after, { ...style, previous: work.path('out.jsonl'), plan: work.path('plan') });
    const { upserts, updates, deletes } = work.plan();
    for (const upsert of upserts) store.set(upsert.id, upsert);
    for (const { id, metadata } of updates) store.set(id, { ...store.get(id), metadata });
    for (const { id } of deletes) store.delete(id);
    expect(store).toEqual(new Map(output.map((collapsed) => [collapsed.id, collapsed])));
  }));
