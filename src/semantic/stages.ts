import { differsMaterially, factsOf } from '../compare/guard.js';
import { type Leeway, MergeGroup, type Objection } from '../merge/group.js';
import { readersOf } from '../merge/rules.js';
import { haveSameWords } from '../merge/same-words.js';
import { Sorter } from '../merge/sorter.js';
import type { Settings } from '../model/settings.js';
import { groupBy } from '../text/group-by.js';
import { sha256 } from './embeddings.js';
import type { Entry } from './entries.js';
import { hasUnseenEnding } from './long-text.js';
import type { CosineSearch, Neighbour } from './search.js';

/** Why a chunk stayed although it matched: a rule of merging, other values, or an ending that the model may not have read. */
export type SaveReason = Objection | 'values' | 'length';

/** What became of an entry that matched an earlier one. */
export type Decision = { match: Entry; score: number } & ({ stage: 'hash' | 'similarity' } | { reason: SaveReason });

/** How many earlier chunks with the same facts are tried, where others crowd them out of the nearest few. */
const MOST_WITH_SAME_FACTS = 64;

/** For each kept entry, the group of those that it stands for. */
export class Groups extends Map<Entry, MergeGroup> {
  of(entry: Entry): MergeGroup {
    const group = this.get(entry) ?? new MergeGroup(entry.profile);
    this.set(entry, group);
    return group;
  }
}

export function matchCopies(entries: Entry[], groups: Groups): Map<Entry, Decision> {
  const decisions = new Map<Entry, Decision>();
  for (const copies of groupBy(entries, ({ text }) => sha256(text)).values()) {
    if (copies.length === 1) continue;
    const sorter = new Sorter();
    const kept = new Map<MergeGroup, Entry>();
    for (const entry of copies) {
      const group = sorter.place(entry.profile);
      const match = kept.get(group);
      if (match) {
        decisions.set(entry, { match, score: 1, stage: 'hash' });
        continue;
      }
      kept.set(group, entry);
      groups.set(entry, group);
      const reason = entry === copies[0] ? undefined : groups.of(copies[0]).objection(entry.profile);
      if (reason) decisions.set(entry, { match: copies[0], score: 1, reason });
    }
  }
  return decisions;
}

/** Only kept entries can replace another, or a row of small steps would drop a chunk that is far from any survivor. */
export function matchSimilar(
  entries: Entry[],
  search: CosineSearch,
  groups: Groups,
  guard: Settings['guard'],
): Map<Entry, Decision> {
  const decisions = new Map<Entry, Decision>();
  const facts = new FactIndex(entries);
  for (const [id, entry] of entries.entries()) {
    const neighbours = search.neighbours(id);
    if (neighbours.length > 0) {
      // Comparing facts is far cheaper than comparing values pair by pair.
      const canReplace = (other: Neighbour): boolean =>
        (guard === 'words' || facts.of(other.id) === facts.of(id)) &&
        groups.of(entries[other.id]).absorb(groups.of(entry), LEEWAYS[guard]);
      const replacement = neighbours.find(canReplace) ?? search.among(facts.keptLike(id), id).find(canReplace);
      const { id: matched, score } = replacement ?? neighbours[0];
      const match = entries[matched];
      if (replacement) {
        decisions.set(entry, { match, score, stage: 'similarity' });
        continue;
      }
      const objection = groups.of(match).objection(entry.profile, LEEWAYS[guard]) ?? 'place';
      decisions.set(entry, { match, score, reason: objection === 'words' ? describeDifference(entry, match) : objection });
      facts.keep(matched);
      facts.keep(id);
    }
    search.add(id);
  }
  return decisions;
}

const LEEWAYS: Record<Settings['guard'], Leeway> = {
  words: haveSameWords,
  values: (kept, { text }) => !differsMaterially(text, kept.text) && !hasUnseenEnding(text, kept.text),
};

function describeDifference(entry: Entry, kept: Entry): SaveReason {
  if (differsMaterially(entry.text, kept.text)) return 'values';
  return hasUnseenEnding(entry.text, kept.text) ? 'length' : 'words';
}

/** The audience and facts of the entries that have matched another. Most never do, and are never read. */
class FactIndex {
  private readonly keys = new Map<number, string>();
  private readonly kept = new Map<string, number[]>();

  constructor(private readonly entries: Entry[]) {}

  of(id: number): string {
    const { profile, text } = this.entries[id];
    const key = this.keys.get(id) ?? `${readersOf(profile)}\n${factsOf(text)}`;
    this.keys.set(id, key);
    return key;
  }

  keptLike(id: number): number[] {
    return this.kept.get(this.of(id)) ?? [];
  }

  keep(id: number): void {
    const alike = this.keptLike(id);
    if (!alike.includes(id)) this.kept.set(this.of(id), [...alike, id].slice(-MOST_WITH_SAME_FACTS));
  }
}
