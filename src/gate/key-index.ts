/** Finds items by any of their keys. */
export class KeyIndex<Item> {
  private readonly items = new Map<string, Item[]>();

  constructor(items: Iterable<Item>, keysOf: (item: Item) => Iterable<string>) {
    for (const item of items) {
      for (const key of new Set(keysOf(item))) {
        if (!this.items.get(key)?.push(item)) this.items.set(key, [item]);
      }
    }
  }

  get(key: string): Item[] {
    return this.items.get(key) ?? [];
  }

  /** Those with the rarest keys come first, so the limit keeps a crowded key from making the work quadratic. */
  find(keys: Iterable<string>, limit: number): Item[] {
    const lists = Array.from(keys, (key) => this.get(key)).sort((a, b) => a.length - b.length);
    const found = new Set<Item>();
    for (const list of lists) {
      for (const item of list) {
        if (found.size === limit) return [...found];
        found.add(item);
      }
    }
    return [...found];
  }
}
