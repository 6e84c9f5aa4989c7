import { connect } from '@lancedb/lancedb';
import { ChromaClient } from 'chromadb';
import { steps } from '../../support/oven-steps.js';

export const MODEL = 'Xenova/all-MiniLM-L6-v2';

/** A manual's chunks. Their ids hold what would end a string in SQL or in a filter. */
export const manual = (version, minutes) =>
  steps(minutes).map((text, at) => ({
    id: `v${version}-${at}') OR "1"='1 \\`,
    text,
    metadata: { source: `oven-v${version}.md`, chunk_index: at },
  }));

export const byId = (records) => records.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/**
 * Each makes a store of records with vectors, through the maker's client alone. `records` gives its {id, text, metadata},
 * and `state` all that it holds.
 */
export const fill = {
  async postgres({ postgres }, _work, records) {
    const { url, sql } = await postgres.newDatabase();
    const table = '"chunks; DROP ""x"""';
    await sql(`CREATE TABLE ${table} (id text PRIMARY KEY, content text, metadata json, embedding vector,
      created_at timestamptz DEFAULT now(),
      words tsvector GENERATED ALWAYS AS (to_tsvector('english', content)) STORED)`);
    const add = (more) =>
      sql(
        `INSERT INTO ${table} (id, content, metadata, embedding)
         SELECT r->>'id', r->>'text', r->'metadata', (r->>'vector')::vector FROM json_array_elements($1) r`,
        [JSON.stringify(more, null, 1)],
      );
    await add(records);
    return {
      url: `${url}?table=${encodeURIComponent('chunks; DROP "x"')}`,
      table,
      sql,
      add,
      remove: (id) => sql(`DELETE FROM ${table} WHERE id = $1`, [id]),
      records: async () => byId(await sql(`SELECT id, content AS text, metadata FROM ${table}`)),
      state: async () => byId(await sql(`SELECT id, t::text FROM ${table} t`)),
    };
  },

  async chroma({ chroma }, work, records) {
    const name = work.dir.split('/').at(-1);
    const client = new ChromaClient({ host: '127.0.0.1', port: chroma.port });
    const collection = await client.createCollection({ name, embeddingFunction: null });
    const add = (more) =>
      collection.add({
        ids: more.map(({ id }) => id),
        documents: more.map(({ text }) => text),
        metadatas: more.map(({ metadata }) => metadata),
        embeddings: more.map(({ vector }) => vector),
      });
    const state = async () => {
      const { ids, documents, metadatas, embeddings } = await collection.get({
        include: ['documents', 'metadatas', 'embeddings'],
      });
      return byId(ids.map((id, at) => ({ id, text: documents[at], metadata: metadatas[at], vector: embeddings[at] })));
    };
    await add(records);
    return {
      url: `chroma://127.0.0.1:${chroma.port}/${name}`,
      add,
      remove: (id) => collection.delete({ ids: [id] }),
      records: async () => (await state()).map(({ vector, ...record }) => record),
      state,
    };
  },

  async lancedb(_servers, work, records) {
    const database = await connect(work.path('my store'));
    await database.createTable('chunks', records);
    const open = () => database.openTable('chunks');
    const state = async () => byId(JSON.parse(JSON.stringify(await (await open()).query().toArray())));
    const filled = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));
    return {
      url: 'lancedb://my store?table=chunks',
      add: async (more) => (await open()).add(more),
      remove: async (id) => (await open()).delete(`id = '${id.replaceAll("'", "''")}'`),
      records: async () =>
        (await state()).map(({ id, text, metadata, dedup_metadata }) => ({
          id,
          text,
          metadata: filled({ ...metadata, ...JSON.parse(dedup_metadata ?? '{}') }),
        })),
      state,
    };
  },
};
