import { differsMaterially, factsOf } from '../compare/guard.js';
import { sha256 } from './embeddings.js';
import type { Entry } from './entries.js';
import { hasUnseenEnding } from './long-text.js';
import type { CosineSearch, Neighbour } from './search.js';

/** Why a chunk stayed although it matched: another audience, other values, or an ending that the model may not have read. */
export type SaveReason = 'scope' | 'values' | 'length';

/** What became of an entry that matched an earlier one. */
export type Decision = { match: Entry; score: number } & ({ stage: 'hash' | 'similarity' } | { reason: SaveReason });

/** How many earlier chunks with the same facts are tried, where others crowd them out of the nearest few. */
const MOST_WITH_SAME_FACTS = 64;

export function matchCopies(entries: Entry[]): Map<Entry, Decision> {
  const decisions = new Map<Entry, Decision>();
  const firsts = new Map<string, Entry>();
  for (const entry of entries) {
    const hash = sha256(entry.text);
    const inAnyScope = firsts.get(hash);
    const inScope = inAnyScope?.scope === entry.scope ? inAnyScope : firsts.get(hash + entry.scope);
    if (inScope) decisions.set(entry, { match: inScope, score: 1, stage: 'hash' });
    else if (inAnyScope) decisions.set(entry, { match: inAnyScope, score: 1, reason: 'scope' });
    if (!inScope) firsts.set(inAnyScope ? hash + entry.scope : hash, entry);
  }
  return decisions;
}

/** Only kept entries can replace another, or a row of small steps would drop a chunk that is far from any survivor. */
export function matchSimilar(entries: Entry[], search: CosineSearch): Map<Entry, Decision> {
  const decisions = new Map<Entry, Decision>();
  const facts = new FactIndex(entries);
  for (const [id, entry] of entries.entries()) {
    const neighbours = search.neighbours(id);
    if (neighbours.length > 0) {
      const canReplace = (other: Neighbour): boolean =>
        facts.of(other.id) === facts.of(id) && !objection(entry, entries[other.id]);
      const replacement = neighbours.find(canReplace) ?? search.among(facts.keptLike(id), id).find(canReplace);
      const { id: matched, score } = replacement ?? neighbours[0];
      const match = entries[matched];
      if (replacement) {
        decisions.set(entry, { match, score, stage: 'similarity' });
        continue;
      }
      const reason = facts.of(matched) === facts.of(id) || match.scope !== entry.scope ? objection(entry, match) : undefined;
      decisions.set(entry, { match, score, reason: reason ?? 'values' });
      facts.keep(matched);
      facts.keep(id);
    }
    search.add(id);
  }
  return decisions;
}

function objection(entry: Entry, kept: Entry): SaveReason | undefined {
  if (entry.scope !== kept.scope) return 'scope';
  if (differsMaterially(entry.text, kept.text)) return 'values';
  return hasUnseenEnding(entry.text, kept.text) ? 'length' : undefined;
}

/** The scope and facts of the entries that have matched another. Most never do, and are never read. */
class FactIndex {
  private readonly keys = new Map<number, string>();
  private readonly kept = new Map<string, number[]>();

  constructor(private readonly entries: Entry[]) {}

  of(id: number): string {
    const { scope, text } = this.entries[id];
    const key = this.keys.get(id) ?? `${scope}\n${factsOf(text)}`;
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
