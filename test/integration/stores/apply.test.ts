import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { localModel } from '../../../src/semantic/local-model.js';
import { steps } from '../../support/oven-steps.js';
import { freePort, PASSWORD, startChroma, startPostgres } from '../../support/store-servers.js';
import { BIN, fromJsonLines, workspace } from '../../support/workspace.js';
import { byId, fill, MODEL, manual } from './fixtures.js';

const servers = {};
beforeAll(async () => {
  servers.postgres = await startPostgres();
  servers.chroma = await startChroma();
});
afterAll(() => Promise.all(Object.values(servers).map(({ stop }) => stop())));

const TWO_VERSIONS = [...manual(1, 'ninety'), ...manual(2, 'forty')];
const madeUp = (records, width = 3) =>
  records.map((record, at) => ({ ...record, vector: Array.from({ length: width }, (_, axis) => Math.sin(1 + at * 7 + axis)) }));

async function embedded(records) {
  const vectors = await localModel(MODEL).embed(records.map(({ text }) => text));
  return records.map((record, at) => ({ ...record, vector: vectors[at].map((value) => value / Math.hypot(...vectors[at])) }));
}

function commands(work, url) {
  const plan = (...paths) => {
    const report = work.audit(url, ...paths);
    work.output('collapse', '--output', 'out.jsonl', '--plan', 'plan');
    return report;
  };
  return {
    plan,
    apply: (...flags) => work.output('apply', 'plan', '--to', url, '--yes', ...flags),
    restore: (...flags) => work.output('restore', 'out.jsonl', '--to', url, ...flags),
    collapsed: () => byId(fromJsonLines(work.read('out.jsonl')).map(({ id, text, metadata }) => ({ id, text, metadata }))),
    refusal: (...args) => {
      const { status, stderr } = work.run(...args);
      expect([status, stderr.trim().split('\n').length], stderr).toEqual([2, 1]);
      return stderr;
    },
  };
}

async function setUp(kind, records) {
  const work = workspace();
  const store = await fill[kind](servers, work, records);
  return { work, store, first: await store.state(), ...commands(work, store.url) };
}

const stale = (records) => records.filter(({ metadata }) => !metadata.dedup_current).map(({ text }) => text);
const cool = (minutes) => steps(minutes)[2];

describe.each(Object.keys(fill))('%s', (kind) => {
  test('follows two ingests, and is as it was after two restores', async () => {
    const { work, store, first, plan, apply, restore, collapsed } = await setUp(kind, await embedded(TWO_VERSIONS));
    expect(plan().summary).toMatchObject({ documents: 2, chunks: 20, conflicts: 1 });
    expect(work.output('apply', 'plan', '--to', store.url)).toContain('9 deletes, 11 metadata updates, 0 upserts');
    expect(await store.state()).toEqual(first);

    apply();
    const survivors = await store.records();
    expect(survivors).toEqual(collapsed());
    expect(stale(survivors)).toEqual([cool('ninety')]);
    expect(apply()).toContain('Nothing to do');
    plan();
    expect(apply()).toContain('Nothing to do');

    work.write('oven-v3.md', steps('twenty').join('\n\n'));
    plan('oven-v3.md');
    expect(apply('--model', MODEL)).toContain('10 upserts (1 embedded)');
    const records = await store.records();
    expect(records).toEqual(collapsed());
    expect(stale(records).sort()).toEqual([cool('forty'), cool('ninety')]);
    plan('oven-v3.md');
    expect(apply()).toContain('Nothing to do');

    restore();
    expect(await store.records()).toEqual(survivors);
    restore();
    expect(await store.state()).toEqual(first);

    const written = readdirSync(work.dir, { recursive: true }).filter((name) => statSync(work.path(name)).isFile());
    expect(written.filter((name) => /clock/.test(name + readFileSync(work.path(name), 'latin1')))).toEqual([]);
  });

  test('writes nothing where a record has changed since the audit, or since the apply', async () => {
    const records = madeUp(TWO_VERSIONS);
    const { store, plan, apply, restore, refusal } = await setUp(kind, records);
    const replace = async (record, text) => {
      await store.remove(record.id);
      await store.add([{ ...record, text }]);
      return store.state();
    };
    plan();
    let state = await replace(records[0], 'Leave the inlet valve open while the line is flushed.');
    expect(refusal('apply', 'plan', '--to', store.url, '--yes')).toContain('changed since the audit, in record v1-0');
    expect(await store.state()).toEqual(state);

    plan();
    apply();
    state = await replace(records[13], 'Watch the gauge until the needle settles at 2.5 bar.');
    expect(refusal('restore', 'out.jsonl', '--to', store.url)).toContain('changed since the apply, in record v2-3');
    expect(await store.state()).toEqual(state);
    restore('--keep-changed');
    const restored = await store.records();
    expect([restored.length, restored[13].text]).toEqual([20, expect.stringContaining('2.5 bar')]);
  });

  test('keeps the vector of a labelled text, and what the audit left out', async () => {
    const draft = { id: 'draft', text: TWO_VERSIONS[0].text, metadata: { source: 'draft.md', chunk_index: 0 } };
    const { work, store, first, apply, restore, collapsed } = await setUp(kind, madeUp([...TWO_VERSIONS, draft]));
    work.audit(store.url, '--exclude', 'draft.md');
    expect(work.run('collapse', '--output', 'out.jsonl', '--plan', 'plan', '--label').stderr).toContain('leaves alone: 1');
    expect(apply()).toContain('11 upserts (0 embedded)');
    expect(await store.records()).toEqual([draft, ...collapsed()]);
    restore();
    expect(await store.state()).toEqual(first);
  });
});

test('a new text needs the model that filled the store', async () => {
  for (const [width, message] of [
    [3, "have 384 dimensions, and the store's have 3"],
    [384, "don't match the store's"],
  ]) {
    const { work, store, first, plan, refusal } = await setUp('postgres', madeUp(TWO_VERSIONS, width));
    work.write('oven-v3.md', steps('twenty').join('\n\n'));
    plan('oven-v3.md');
    expect(refusal('apply', 'plan', '--to', store.url, '--yes')).toContain('no vector for 1 of');
    expect(refusal('apply', 'plan', '--to', store.url, '--yes', '--model', MODEL)).toContain(message);
    expect(await store.state()).toEqual(first);
  }
});

test('survivors keep their ids when copies arrive, and a plan from files fills an empty table', async () => {
  const { work, store, plan, apply, collapsed } = await setUp('postgres', []);
  work.write('oven.md', steps('forty').join('\n\n'));
  work.audit('oven.md');
  work.output('collapse', '--output', 'out.jsonl', '--plan', 'plan');
  apply('--model', MODEL);
  const ids = (await store.records()).map(({ id }) => id);
  expect(await store.records()).toEqual(collapsed());

  work.write('a leaflet.md', cool('forty'));
  plan('a leaflet.md');
  expect(apply()).toContain('0 upserts');
  expect((await store.records()).map(({ id }) => id)).toEqual(ids);
});

test('an edited file beside the store adds its text, and a plan from the files replaces the old one', async () => {
  const { work, store, apply, collapsed } = await setUp('postgres', []);
  const collapse = (minutes, paths, ...flags) => {
    work.write('oven.md', steps(minutes).join('\n\n'));
    work.audit(...paths);
    return work.run('collapse', '--output', 'out.jsonl', '--plan', 'plan', '--flat', ...flags).stderr;
  };
  collapse('ninety', ['oven.md']);
  apply('--model', MODEL);
  expect(collapse('forty', [store.url, 'oven.md'])).toContain('has no such chunk: 1');
  expect(apply('--model', MODEL)).toMatch(/0 deletes, .*1 upsert /);
  collapse('forty', ['oven.md'], '--previous', 'out.jsonl');
  expect(apply()).toMatch(/1 delete, .*0 upserts/);
  expect(await store.records()).toEqual(collapsed());
});

test("a plan from a store's dump fits that store, and no other", async () => {
  const records = madeUp(TWO_VERSIONS);
  const { work, store, plan, apply, refusal } = await setUp('chroma', records);
  const other = await fill.postgres(servers, work, records.slice(0, 10));
  plan();
  expect(refusal('apply', 'plan', '--to', other.url, '--yes')).toContain(`differs from ${store.url} as it was audited`);

  const lists = { ids: 'id', documents: 'text', metadatas: 'metadata', embeddings: 'vector' };
  const dump = Object.entries(lists).map(([list, key]) => [list, records.map((record) => record[key])]);
  work.write('dump.json', JSON.stringify(Object.fromEntries(dump)));
  work.audit('dump.json');
  work.output('collapse', '--output', 'out.jsonl', '--flat', '--previous', 'dump.json', '--plan', 'plan');
  expect(apply()).toContain('9 deletes, 11 metadata updates, 0 upserts');
  expect(stale(await store.records())).toEqual([cool('ninety')]);
});

test('a copy is not deleted once its survivor is gone', async () => {
  const records = madeUp(TWO_VERSIONS);
  const { work, store, plan, apply, refusal } = await setUp('postgres', records);
  plan();
  apply();
  await store.add([records[0]]);
  plan();
  expect(fromJsonLines(work.read('plan/deletes.jsonl'))).toEqual([{ id: records[0].id }]);
  await store.remove(records[10].id);
  expect(refusal('apply', 'plan', '--to', store.url, '--yes')).toContain('changed since the audit, in record v2-0');
});

describe('an apply that is killed halfway', () => {
  const start = (work, url) => spawn(process.execPath, [BIN, 'apply', 'plan', '--to', url, '--yes'], { cwd: work.dir });

  test('leaves PostgreSQL as it was, and can be run again', async () => {
    const { work, store, first, plan, apply, restore, collapsed } = await setUp('postgres', madeUp(TWO_VERSIONS));
    await store.sql(`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(600); RETURN NULL; END';
      CREATE TRIGGER stall AFTER DELETE ON ${store.table} EXECUTE FUNCTION stall()`);
    plan();
    const run = start(work, store.url);
    const stalled = "FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
    while (run.exitCode === null && (await store.sql(`SELECT ${stalled}`)).length === 0) await sleep(50);
    expect(run.kill('SIGKILL')).toBe(true);
    await store.sql(`SELECT pg_terminate_backend(pid) ${stalled}; DROP TRIGGER stall ON ${store.table}`);
    expect(await store.state()).toEqual(first);

    apply();
    expect(await store.records()).toEqual(collapsed());
    restore();
    expect(await store.state()).toEqual(first);
  });

  test('is finished in Chroma by the next run, and undone as one', async () => {
    const copies = Array.from({ length: 1500 }, (_, at) => ({
      ...TWO_VERSIONS[0],
      id: `copy-${at}`,
      metadata: { source: `leaflet ${at}` },
    }));
    const work = workspace();
    const store = await fill.chroma(servers, work, madeUp([...TWO_VERSIONS, ...copies]));
    const first = await store.state();
    // The run dies when the first of its two batches of deletes has been carried out.
    let victim = null;
    const proxy = createServer((incoming, outgoing) => {
      const { method, url: path, headers } = incoming;
      const relay = (answer) => {
        if (victim && path.endsWith('/delete')) victim.kill('SIGKILL');
        else answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      };
      incoming.pipe(request({ host: '127.0.0.1', port: servers.chroma.port, method, path, headers }, relay));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => proxy.close().closeAllConnections());
    await once(proxy, 'listening');
    const url = store.url.replace(String(servers.chroma.port), proxy.address().port);
    const { plan, collapsed } = commands(work, store.url);
    plan();
    victim = start(work, url);
    expect(await once(victim, 'exit')).toEqual([null, 'SIGKILL']);
    victim = null;
    const left = (await store.records()).length;
    expect([left > collapsed().length, left < first.length]).toEqual([true, true]);

    expect(await once(start(work, url), 'exit')).toEqual([0, null]);
    expect(await store.records()).toEqual(collapsed());
    expect(work.run('restore', 'out.jsonl', '--to', store.url).stderr).toContain('run dedup restore out.jsonl.store-1.restore');
    work.output('restore', 'out.jsonl.store-1.restore', '--to', store.url);
    expect(await store.state()).toEqual(first);
  });
});

test("a table's own columns keep audiences apart, to the last digit", async () => {
  const work = workspace();
  const { url, sql } = await servers.postgres.newDatabase();
  await sql(`CREATE TABLE notes (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, wording text, source text, shop bigint, meta jsonb, v halfvec(2));
    INSERT INTO notes (wording, source, shop, v) SELECT '${cool('ten')}', 'leaflet ' || n, 9007199254740992 + n / 3, '[0.1,2]' FROM generate_series(1, 3) n`);
  const state = () => sql('SELECT t::text FROM notes t ORDER BY id');
  const first = await state();
  const { plan, apply, restore, refusal } = commands(work, url);
  expect(refusal('audit', url)).toContain('columns of text: wording, source); name one with --text-field');
  plan('--text-field', 'wording');

  await sql('CREATE TABLE votes (note int REFERENCES notes ON DELETE CASCADE)');
  expect(refusal('apply', 'plan', '--to', url, '--yes')).toContain('would change rows of votes');
  await sql('DROP TABLE votes');
  apply();
  expect(await sql('SELECT id FROM notes ORDER BY id')).toEqual([{ id: 1 }, { id: 3 }]);
  restore();
  expect(await state()).toEqual(first);
});

test('a store that is down, a wrong password and an unknown table each give one line without the password', async () => {
  const { work, store, refusal } = await setUp('postgres', madeUp(TWO_VERSIONS));
  const [down, server] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${servers.postgres.port}`];
  const cases = [
    [`postgres://tester:clock@${down}/rag`, 'ECONNREFUSED'],
    [`postgres://tester:clock@${server}/postgres`, 'password authentication failed'],
    [`postgresql+psycopg://${server}/postgres?user=tester&password=clock`, 'password authentication failed'],
    [`postgres://tester@${server}/postgres`, 'asks for a password'],
    [store.url.replace(/table=.*/, "table=x'; DROP TABLE y"), 'no such table (found: chunks; DROP "x")'],
    [`chroma://:clock@${down}/manuals`, 'Is the server running?'],
    [`chroma://127.0.0.1:${servers.chroma.port}/absent?token=clock`, 'no such collection'],
    ['lancedb://absent?table=chunks', 'no such folder'],
    ['lancedb://.?table=chunks', 'no such table'],
  ];
  for (const [url, cause] of cases) {
    const line = refusal('audit', url);
    expect(line).toContain(cause);
    expect(line).not.toContain('clock');
  }
  const check = work.runWith({ PGPASSWORD: PASSWORD }, 'check', store.url.replace(/:[^:@]*@/, '@'));
  expect([check.status, check.stdout]).toEqual([1, expect.stringContaining('oven-v1.md')]);
});
