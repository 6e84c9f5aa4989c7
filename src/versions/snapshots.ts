import type { Corpus } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import type { Edition } from './editions.js';
import { compareMarks, readMarks } from './marks.js';
import { readAsStandingTexts } from './standing-text.js';

/** So many documents have to recur before two folders count as copies of one tree, or as one of standing texts. */
const LEAST_IN_TREE = 3;
const LEAST_STANDING = 5;

/** Folders such as 2020/ and 2024/ that hold one collection as it was at two times. What many pages show holds for the rest. */
export class Snapshots {
  /** By the folder that holds the snapshots: for each family with a member in two of them, whether it is a standing text. */
  private readonly trees = new Map<string, { families: number; standing: number }>();
  /** By a folder that pages have left: the folders that they went to. */
  private readonly moves = new Map<string, Set<string>>();
  private readonly roots = new Map<string, Root | undefined>();

  constructor(corpus: Corpus, groups: Edition[][]) {
    for (const group of groups) {
      for (const [parent, members] of groupBy(group, (edition) => this.rootOf(edition)?.parent)) {
        const other = members.find((member) => this.parentOf(members[0], member) !== undefined);
        if (!other) continue;
        if (members.length === 2) this.noteMove(members[0], other);
        const { families, standing } = this.trees.get(parent) ?? { families: 0, standing: 0 };
        this.trees.set(parent, {
          families: families + 1,
          standing: standing + Number(readAsStandingTexts(members[0], other, corpus)),
        });
      }
    }
  }

  areOfOneTree(a: Edition, b: Edition): boolean {
    return (this.treeOf(a, b)?.families ?? 0) >= LEAST_IN_TREE;
  }

  areOfStandingTexts(a: Edition, b: Edition): boolean {
    const tree = this.treeOf(a, b);
    return tree !== undefined && tree.standing >= Math.max(LEAST_STANDING, tree.families / 3);
  }

  /**
   * A folder's pages were spread over several others. One folder that gives way to just one, as acme/ to globex/, may
   * be another customer's.
   */
  isReorganised(older: Edition, newer: Edition): boolean {
    const move = this.moveOf(older, newer);
    const targets = move && this.moves.get(move.from);
    return targets !== undefined && targets.size > 1 && targets.has(move?.to ?? '');
  }

  private noteMove(a: Edition, b: Edition): void {
    const order = compareMarks(a.path.folder.marks, b.path.folder.marks) ?? 0;
    const move = order < 0 ? this.moveOf(a, b) : this.moveOf(b, a);
    if (move?.to) this.moves.set(move.from, (this.moves.get(move.from) ?? new Set<string>()).add(move.to));
  }

  /** The folders that only one of the two paths has. */
  private moveOf(older: Edition, newer: Edition): { from: string; to: string } | undefined {
    const parent = this.parentOf(older, newer);
    if (parent === undefined) return undefined;
    const [before, now] = [older, newer].map(({ path }) => path.folder.stem.split(' '));
    const only = (own: string[], other: string[]): string => own.filter((word) => !other.includes(word)).join(' ');
    return { from: `${parent}\0${only(before, now)}`, to: only(now, before) };
  }

  private treeOf(a: Edition, b: Edition): { families: number; standing: number } | undefined {
    const parent = this.parentOf(a, b);
    return parent === undefined ? undefined : this.trees.get(parent);
  }

  /** Where the two stand in different snapshots of one collection. */
  private parentOf(a: Edition, b: Edition): string | undefined {
    const [rootA, rootB] = [this.rootOf(a), this.rootOf(b)];
    return rootA && rootA.parent === rootB?.parent && rootA.marks !== rootB.marks ? rootA.parent : undefined;
  }

  private rootOf({ document }: Edition): Root | undefined {
    const folders = document.name.split(/[/\\]/).slice(0, -1);
    const key = folders.join('/');
    if (!this.roots.has(key)) this.roots.set(key, readRoot(folders));
    return this.roots.get(key);
  }
}

interface Root {
  /** The path as far as its last marked folder, without the marks. */
  parent: string;
  marks: string;
}

function readRoot(folders: string[]): Root | undefined {
  const read = folders.map((folder) => readMarks(folder));
  const last = read.findLastIndex(({ stem, marks }) => marks.some(({ kind }) => kind !== 'stage' || stem === ''));
  if (last < 0) return undefined;
  const root = read.slice(0, last + 1);
  return {
    parent: root.flatMap(({ stem }) => stem || []).join('/'),
    marks: root.flatMap(({ marks }) => marks.map(({ text }) => text)).join(' '),
  };
}
