import type { Corpus, Statement } from '../model/corpus.js';
import { textsAtOnce } from '../text/batches.js';

/** Each item with the statements that it needs, read from disk many items at a time. */
export function* withStatements<Item>(
  corpus: Corpus,
  items: Iterable<Item>,
  needs: (item: Item) => number[],
): Iterable<[Item, Statement[]]> {
  const limit = textsAtOnce(corpus.textOf.length);
  let batch: [Item, number[]][] = [];
  let size = 0;
  function* flush(): Iterable<[Item, Statement[]]> {
    const loaded = corpus.load(batch.flatMap(([, statements]) => statements));
    for (const [item, statements] of batch) yield [item, statements.map((index) => loaded.get(index) as Statement)];
    [batch, size] = [[], 0];
  }
  for (const item of items) {
    const statements = needs(item);
    batch.push([item, statements]);
    size += statements.length;
    if (size >= limit) yield* flush();
  }
  yield* flush();
}
