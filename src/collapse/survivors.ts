import { isDeepStrictEqual } from 'node:util';
import type { Audit } from '../model/audit.js';
import type { Metadata } from '../model/blocks.js';
import type { Chunk } from '../model/corpus.js';
import { earlierNote, isNoteKey } from './note.js';
import type { Rules } from './rules.js';

export interface Survivors {
  /** By chunk: the chunk that stands for it, which is itself where it survives. */
  survivorOf: Uint32Array;
  /** Fields of the metadata in which a merged record differed from its survivor. */
  differingFields: Set<string>;
}

interface Match {
  survivor: Chunk;
  isVariant: boolean;
}

/** Survivors stay in memory until the last chunk of their group. Groups beyond this many bytes wait for another pass. */
const MEMORY_BUDGET = 160 * 1024 * 1024;
const BYTES_BESIDE_TEXT = 900;

/** A group in which so many texts all differ is a template, and its other texts merge only with their exact copies. */
const MOST_COMPARISONS = 20;

/** Decides for every chunk, and calls `visit` once with each. Members are compared with the survivor, never with each other. */
export function chooseSurvivors(audit: Audit, rules: Rules, visit: (chunk: Chunk, isVariant: boolean) => void): Survivors {
  const groupOf = audit.copyGroups();
  const lastOfGroup = new Uint32Array(groupOf.length);
  for (const index of groupOf.keys()) lastOfGroup[groupOf[index]] = index;
  const result: Survivors = { survivorOf: Uint32Array.from(groupOf.keys()), differingFields: new Set() };

  const decide = (indexes: Iterable<number>): number[] => {
    const open = new Map<number, Group>();
    const waiting: number[] = [];
    let bytes = 0;
    for (const chunk of audit.chunks(indexes)) {
      const first = groupOf[chunk.index];
      const isLast = lastOfGroup[first] === chunk.index;
      const group = first === chunk.index && (isLast || bytes < MEMORY_BUDGET) ? new Group(rules) : open.get(first);
      if (!group) {
        waiting.push(chunk.index);
        continue;
      }
      bytes -= group.bytes;
      const match = first === chunk.index && isLast ? undefined : group.place(chunk);
      bytes += isLast ? 0 : group.bytes;
      if (isLast) open.delete(first);
      else open.set(first, group);
      if (match) merge(chunk, match.survivor, result);
      visit(chunk, match?.isVariant ?? false);
    }
    return waiting;
  };
  for (let waiting = decide(groupOf.keys()); waiting.length > 0; ) waiting = decide(waiting);
  return result;
}

/** The survivors so far among chunks that the audit proposed as copies. */
class Group {
  bytes = 0;
  private scopes?: Map<string, { survivors: Chunk[]; byText: Map<string, Chunk> }>;

  constructor(private readonly rules: Rules) {}

  /** Finds the chunk's survivor, or makes it one. */
  place(chunk: Chunk): Match | undefined {
    if (this.rules.keepsApart(chunk)) return undefined;
    const scope = this.rules.scopeOf(chunk);
    this.scopes ??= new Map();
    const { survivors, byText } = this.scopes.get(scope) ?? { survivors: [] as Chunk[], byText: new Map<string, Chunk>() };
    const equal = byText.get(chunk.text);
    if (equal) return { survivor: equal, isVariant: false };
    for (const survivor of survivors) {
      const verdict = mayDiffer(survivor, chunk) ? this.rules.compare(survivor, chunk) : undefined;
      if (verdict) return { survivor, isVariant: verdict === 'variant' };
    }
    if (survivors.length < MOST_COMPARISONS) survivors.push(chunk);
    this.scopes.set(scope, { survivors, byText: byText.set(chunk.text, chunk) });
    this.bytes += 2 * chunk.text.length + BYTES_BESIDE_TEXT;
    return undefined;
  }
}

/** An earlier collapse that kept two texts apart knew more, and a member's own variations were never compared with this survivor. */
function mayDiffer(survivor: Chunk, member: Chunk): boolean {
  const earlier = earlierNote(member.metadata);
  return !earlier || (!earlier.variations?.length && !earlierNote(survivor.metadata));
}

function merge(member: Chunk, survivor: Chunk, { survivorOf, differingFields }: Survivors): void {
  survivorOf[member.index] = survivor.index;
  noteDifferences(member.metadata, survivor.metadata, differingFields);
  noteDifferences(survivor.metadata, member.metadata, differingFields);
}

function noteDifferences(a: Metadata, b: Metadata, differing: Set<string>): void {
  for (const key in a) {
    if (a[key] !== b[key] && !differing.has(key) && !isNoteKey(key) && !isDeepStrictEqual(a[key], b[key])) differing.add(key);
  }
}
