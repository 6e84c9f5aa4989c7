// Times the audit of a PostgreSQL table against that of its export, in turns, so that a busy machine slows both alike.
//   node test/bench/stores/postgres.js [RECORDS]
// Needs .ci/stores, the peer pg and GNU time.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { batches } from '../../../dist/text/batches.js';
import { startPostgres } from '../../support/store-servers.js';
import { writeExport } from '../corpus/write-export.js';
import { measure } from '../measure.js';

const BIN = fileURLToPath(new URL('../../../bin/dedup.js', import.meta.url));
const RECORDS = Number(process.argv[2] ?? 100_000);
const ROUNDS = 3;

const folder = mkdtempSync(join(tmpdir(), 'dedup-postgres-bench-'));
const rows = [];
const time = (name, args, prepare) => {
  const { seconds, cores, megabytes, stdout } = measure(process.execPath, [BIN, ...args], { folder, runs: 1, prepare });
  rows.push({ name, 'wall s': +seconds.toFixed(1), 'processor s': +(seconds * cores).toFixed(1), MB: Math.round(megabytes) });
  return stdout;
};
const audit = (name, input) =>
  time(name, ['audit', input], () => rmSync(join(folder, '.dedup'), { recursive: true, force: true }));

const server = await startPostgres();
try {
  writeExport(join(folder, 'export.jsonl'), { chunks: RECORDS });
  const { url, sql } = await server.newDatabase();
  await sql('CREATE TABLE chunks (id text PRIMARY KEY, text text, metadata jsonb, embedding vector(384))');
  for (const lines of batches(readFileSync(join(folder, 'export.jsonl'), 'utf8').trim().split('\n'), 5000)) {
    await sql(
      `INSERT INTO chunks SELECT id, text, metadata, array_fill(random(), ARRAY[384]) FROM json_populate_recordset(NULL::chunks, $1)`,
      [`[${lines.join(',')}]`],
    );
  }
  for (let round = 0; round < ROUNDS; round++) {
    const summaries = [audit('audit of the export, no vectors', 'export.jsonl'), audit('audit of the table', url)];
    const [ofExport, ofTable] = summaries.map((report) => report.split('\n')[0]);
    if (ofExport !== ofTable) throw new Error(`The audits differ:\n${ofExport}\n${ofTable}`);
  }
  console.log(time('collapse --plan', ['collapse', '--output', 'clean.jsonl', '--plan', 'plan']));
  time('apply', ['apply', 'plan', '--to', url, '--yes']);
  time('restore', ['restore', 'clean.jsonl', '--to', url]);
  console.table(rows);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
