import type { Block, Removal, RemovalKind } from '../../model/blocks.js';

const EXAMPLE_LENGTH = 120;
const EXAMPLES_PER_DOCUMENT = 200;

/** Counts the text that a reader leaves out. */
export class Removals {
  private readonly examples = new Map<string, Removal>();
  private readonly latest = new Map<RemovalKind, Removal>();

  add(kind: RemovalKind, removed: string): void {
    const text = removed.trimStart().slice(0, EXAMPLE_LENGTH).replace(/\s+/g, ' ').trim();
    if (!/[\p{L}\p{N}]/u.test(text)) return;
    const key = `${kind} ${text}`;
    const needsNoExample = kind === 'contents' || this.examples.size >= EXAMPLES_PER_DOCUMENT;
    const known = this.examples.get(key) ?? (needsNoExample ? this.latest.get(kind) : undefined);
    if (known) {
      known.count++;
      return;
    }
    const removal = { kind, text, count: 1 };
    this.examples.set(key, removal);
    this.latest.set(kind, removal);
  }

  addBlocks(kind: RemovalKind, blocks: Block[]): void {
    const opening = blocks.slice(0, EXAMPLE_LENGTH / 2);
    this.add(kind, opening.map((block) => block.text.slice(0, EXAMPLE_LENGTH)).join(' '));
  }

  list(): Removal[] {
    return [...this.examples.values()];
  }
}
