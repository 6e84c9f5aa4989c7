// Counts stale answers and copies among the top five, before and after an apply.
//   node test/bench/stores/answers.js FOLDER
// FOLDER holds the sets cabforum and aws-connect-limits, as eval/fetch.ts writes them. Needs .ci/stores and the peers.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { localModel } from '../../../dist/semantic/local-model.js';
import { startPostgres } from '../../support/store-servers.js';
import { execute } from '../measure.js';

const BIN = fileURLToPath(new URL('../../../bin/dedup.js', import.meta.url));
const SETS = ['cabforum', 'aws-connect-limits'];
/** Each names the line with the old fact and the line with the new one. They are model-labelled. */
const QUESTIONS = JSON.parse(readFileSync(new URL('questions.json', import.meta.url), 'utf8'));
const CURRENT = "metadata->>'dedup_current' IS DISTINCT FROM 'false'";

const model = localModel('Xenova/all-MiniLM-L6-v2');
const vectorOf = async (text) => JSON.stringify((await model.embed([text]))[0]);
const words = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

const folder = mkdtempSync(join(tmpdir(), 'dedup-answers-'));
const dedup = (...args) => execute(process.execPath, [BIN, ...args], folder);
const server = await startPostgres();
try {
  for (const set of SETS) cpSync(join(process.argv[2], set), join(folder, set), { recursive: true });
  dedup('audit', ...SETS);
  const chunks = dedup('chunks')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { url, sql } = await server.newDatabase();
  await fill(sql, chunks);

  const before = await ask(sql, chunks, 'true');
  console.log(dedup('audit', url).split('\n')[0]);
  console.log(dedup('collapse', '--output', 'clean.jsonl', '--plan', 'plan') + dedup('apply', 'plan', '--to', url, '--yes'));
  console.table({
    before,
    'after, no filter': await ask(sql, chunks, 'true'),
    'after, current': await ask(sql, chunks, CURRENT),
  });
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}

/** As a plain loader would: a text, its file's name and its vector. */
async function fill(sql, chunks) {
  const vectors = new Map();
  for (const { text } of chunks) if (!vectors.has(text)) vectors.set(text, await vectorOf(text));
  const rows = chunks.map(({ id, text, metadata: { source } }) => ({
    id,
    text,
    metadata: { source },
    vector: vectors.get(text),
  }));
  await sql('CREATE TABLE chunks (id text PRIMARY KEY, text text, metadata jsonb, vector vector(384))');
  await sql('INSERT INTO chunks SELECT * FROM json_populate_recordset(NULL::chunks, $1)', [JSON.stringify(rows)]);
}

async function ask(sql, chunks, filter) {
  const textAt = (place) => {
    const [source, line] = place.split(':');
    return words(chunks.findLast(({ metadata }) => metadata.source === source && metadata.line <= Number(line)).text);
  };
  const counts = { 'stale answers': 0, 'copies across documents': 0, 'copies within one': 0, 'current answers': 0 };
  for (const { question, stale, current } of QUESTIONS) {
    const nearest = `SELECT text, metadata->>'source' AS source FROM chunks WHERE ${filter} ORDER BY vector <=> $1, id LIMIT 5`;
    const hits = await sql(nearest, [await vectorOf(question)]);
    const texts = hits.map(({ text }) => words(text));
    const count = (fault, text) => {
      counts[fault]++;
      if (filter === CURRENT) console.log(`${fault}: ${question} ${JSON.stringify(text.slice(0, 60))}`);
    };
    if (texts.includes(textAt(stale))) count('stale answers', stale);
    if (texts.includes(textAt(current))) counts['current answers']++;
    for (const [at, { text, source }] of hits.entries()) {
      const twins = hits.filter((_, other) => other < at && texts[other] === texts[at]);
      if (twins.length > 0)
        count(twins.some((twin) => twin.source !== source) ? 'copies across documents' : 'copies within one', text);
    }
  }
  return counts;
}
