// Counts the pairs that a plain cosine of 0.95 would drop with the default model, and those dropped with the guard.
import { Deduplicator } from '../../dist/index.js';
import { MATERIAL, PARAPHRASES } from '../semantic/pairs.js';

const deduplicator = new Deduplicator();
const table = {};
for (const [kind, pairs] of Object.entries({ ...MATERIAL, paraphrase: PARAPHRASES })) {
  const row = { pairs: pairs.length, 'dropped by cosine alone': 0, 'dropped with the guard': 0 };
  for (const texts of pairs) {
    const { dropped, saved } = await deduplicator.explain(texts.map((text) => ({ text })));
    row['dropped by cosine alone'] += dropped.length + saved.length;
    row['dropped with the guard'] += dropped.length;
  }
  table[kind] = row;
}
console.table(table);
