// Applies a plan of `dedup collapse --flat --plan DIR` to a LanceDB table. Copy it, and adapt it to your store.
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const TABLE = 'chunks';
const BATCH = 1000;

/** `embed` turns a list of texts into a list of vectors. It is called for upserts alone. */
export async function applyPlan(database, folder, embed) {
  let table = (await database.tableNames()).includes(TABLE) ? await database.openTable(TABLE) : undefined;
  for await (const records of batches(join(folder, 'upserts.jsonl'))) {
    const vectors = await embed(records.map(({ text }) => text));
    const rows = records.map((record, at) => ({ ...columns(record), text: record.text, vector: vectors[at] }));
    if (table) await table.mergeInsert('id').whenMatchedUpdateAll().whenNotMatchedInsertAll().execute(rows);
    else table = await database.createTable(TABLE, rows);
  }
  for await (const records of batches(join(folder, 'updates.jsonl'))) {
    await table.mergeInsert('id').whenMatchedUpdateAll().execute(records.map(columns));
  }
  // Deletes come last, so that a text whose id has changed is never missing.
  for await (const records of batches(join(folder, 'deletes.jsonl'))) {
    await table.delete(`id IN (${records.map(({ id }) => `'${String(id).replaceAll("'", "''")}'`).join(', ')})`);
  }
  return table;
}

/** A table has fixed columns: those to filter on, and the rest as JSON. */
function columns({ id, metadata }) {
  return {
    id: String(id),
    superseded: metadata.dedup_superseded,
    documents: metadata.dedup_documents,
    metadata: JSON.stringify(metadata),
  };
}

async function* batches(path) {
  let batch = [];
  for await (const line of createInterface({ input: createReadStream(path) })) {
    if (batch.push(JSON.parse(line)) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
