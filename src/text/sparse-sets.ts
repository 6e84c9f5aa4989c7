/** As DisjointSets, for a few numbers out of millions: it takes memory only for those that were joined. */
export class SparseSets {
  private readonly parents = new Map<number, number>();

  /** The lowest member of its set. */
  find(member: number): number {
    const { parents } = this;
    let root = member;
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) {
      const grandparent = parents.get(parent);
      if (grandparent !== undefined) parents.set(root, grandparent);
      root = grandparent ?? parent;
    }
    return root;
  }

  join(a: number, b: number): void {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA !== rootB) this.parents.set(Math.max(rootA, rootB), Math.min(rootA, rootB));
  }
}
