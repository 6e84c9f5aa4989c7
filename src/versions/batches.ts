import type { Corpus, Statement } from '../model/corpus.js';
import { batches, textsAtOnce } from '../text/batches.js';

/** Each item with the statements that it needs, read from disk many items at a time. */
export function* withStatements<Item>(
  corpus: Corpus,
  items: Iterable<Item>,
  needs: (item: Item) => number[],
  atOnce = textsAtOnce(corpus.textOf.length),
): Iterable<[Item, Statement[]]> {
  for (const batch of batches(withNeeds(items, needs), atOnce, ([, statements]) => statements.length)) {
    const loaded = corpus.load(batch.flatMap(([, statements]) => statements));
    for (const [item, statements] of batch) yield [item, statements.map((index) => loaded.get(index) as Statement)];
  }
}

// Not nested, since V8 builds a new prototype each time that a nested generator is declared.
function* withNeeds<Item>(items: Iterable<Item>, needs: (item: Item) => number[]): Iterable<[Item, number[]]> {
  for (const item of items) yield [item, needs(item)];
}
