// Counts the pairs that a plain cosine of 0.95 would drop with the default model, and those dropped with each guard.
import { Deduplicator } from '../../dist/index.js';
import { MATERIAL, PARAPHRASES } from '../semantic/pairs.js';

const deduplicator = new Deduplicator();
const loose = new Deduplicator({ guard: 'values' });
const table = {};
for (const [kind, pairs] of Object.entries({ ...MATERIAL, paraphrase: PARAPHRASES })) {
  const row = { pairs: pairs.length, 'dropped by cosine alone': 0, "guard: 'words'": 0, "guard: 'values'": 0 };
  for (const texts of pairs) {
    const chunks = texts.map((text) => ({ text }));
    const { dropped, saved } = await deduplicator.explain(chunks);
    row['dropped by cosine alone'] += dropped.length + saved.length;
    row["guard: 'words'"] += dropped.length;
    row["guard: 'values'"] += (await loose.explain(chunks)).dropped.length;
  }
  table[kind] = row;
}
console.table(table);
