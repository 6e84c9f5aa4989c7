const BYTES_OF_A_MEMBER = 2 * Uint32Array.BYTES_PER_ELEMENT;

/** Numbers in sets that can be joined. A set is named by its lowest member, so the order of the joins does not matter. */
export class DisjointSets {
  /** One more than the parent, so that zero means none and an array that is hardly used costs no memory. */
  private readonly parents: Uint32Array;
  /** Likewise, the next member in a ring through each set. */
  private readonly ring: Uint32Array;

  /**
   * With another's `memory`, these are the same sets in another thread. Any thread may ask once the joins are made, since
   * `find` only ever points a member at one of its ancestors.
   */
  constructor(
    size: number,
    readonly memory: ArrayBufferLike = new ArrayBuffer(size * BYTES_OF_A_MEMBER),
  ) {
    this.parents = new Uint32Array(memory, 0, size);
    this.ring = new Uint32Array(memory, this.parents.byteLength, size);
  }

  static inSharedMemory(size: number): DisjointSets {
    return new DisjointSets(size, new SharedArrayBuffer(size * BYTES_OF_A_MEMBER));
  }

  find(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== 0) {
      const parent = parents[root] - 1;
      if (parents[parent] !== 0) parents[root] = parents[parent];
      root = parent;
    }
    return root;
  }

  join(a: number, b: number): void {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return;
    this.parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB) + 1;
    const afterA = this.after(a);
    this.ring[a] = this.after(b) + 1;
    this.ring[b] = afterA + 1;
  }

  /** In ascending order. */
  members(member: number): number[] {
    const members = [member];
    for (let next = this.after(member); next !== member; next = this.after(next)) members.push(next);
    return members.sort((a, b) => a - b);
  }

  private after(member: number): number {
    return this.ring[member] === 0 ? member : this.ring[member] - 1;
  }
}
