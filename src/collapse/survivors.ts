import { isDeepStrictEqual } from 'node:util';
import { differingFields } from '../merge/audience.js';
import type { MergeGroup } from '../merge/group.js';
import type { Profile } from '../merge/rules.js';
import { compareWordings } from '../merge/same-text.js';
import { Sorter } from '../merge/sorter.js';
import type { Wording } from '../merge/wording.js';
import type { Audit } from '../model/audit.js';
import type { Metadata } from '../model/blocks.js';
import type { Chunk } from '../model/corpus.js';
import { earlierNote, isNoteKey } from './note.js';
import type { Rules } from './rules.js';

/** Who survives, best first: the earlier collapse's survivor while it is current, then a chunk of a current document. */
const STANDINGS = ['earlier', 'current', 'replaced'] as const;
type Standing = (typeof STANDINGS)[number];

/** A member's text, which is a variant `of` its survivor's. */
export interface OwnWording {
  text: string;
  of: string;
}

export interface Survivors {
  /** By chunk: the chunk that stands for it, which is itself where it survives. */
  survivorOf: Uint32Array;
  variations: Map<number, OwnWording>;
  /** Fields of the metadata in which merged records differed. */
  differingFields: Set<string>;
  /** By field: the chunks that it kept from merging. */
  heldBack: Map<string, number>;
}

/** Candidates stay in memory until the last of them. Those beyond this many bytes wait for another pass. */
const MEMORY_BUDGET = 160 * 1024 * 1024;
const BYTES_BESIDE_TEXT = 2500;

/** How many groups of other audiences are tried, to tell which fields held a merge back. */
const MOST_AUDIENCES_TRIED = 20;

/** Decides for every chunk, and calls `visit` once with each. */
export function chooseSurvivors(audit: Audit, rules: Rules, visit: (chunk: Chunk) => Standing): Survivors {
  const groupOf = audit.copyGroups();
  const lastOfGroup = new Uint32Array(groupOf.length);
  for (const index of groupOf.keys()) lastOfGroup[groupOf[index]] = index;
  const result: Survivors = {
    survivorOf: Uint32Array.from(groupOf.keys()),
    variations: new Map(),
    differingFields: new Set(),
    heldBack: new Map(),
  };

  const decide = (indexes: Iterable<number>): number[] => {
    const open = new Map<number, Candidates>();
    const waiting: number[] = [];
    let bytes = 0;
    for (const chunk of audit.chunks(indexes)) {
      const first = groupOf[chunk.index];
      const isLast = lastOfGroup[first] === chunk.index;
      if (first === chunk.index && isLast) {
        visit(chunk);
        continue;
      }
      const candidates = first === chunk.index && bytes < MEMORY_BUDGET ? new Candidates(rules, result) : open.get(first);
      if (!candidates) {
        waiting.push(chunk.index);
        continue;
      }
      bytes -= candidates.bytes;
      candidates.add(chunk, visit(chunk));
      if (isLast) {
        candidates.settle();
        open.delete(first);
      } else {
        bytes += candidates.bytes;
        open.set(first, candidates);
      }
    }
    return waiting;
  };
  for (let waiting = decide(groupOf.keys()); waiting.length > 0; ) waiting = decide(waiting);
  return result;
}

/** The chunks that will be one record. */
interface Merge {
  survivor: { chunk: number; standing: Standing; wording: Wording };
  byText: Map<string, { wording: Wording; chunks: number[] }>;
  /** Of its first chunk. */
  metadata: Metadata;
  /** Of its members that were collapsed before. */
  earlierText?: string;
}

/** Chunks that the audit proposed as copies of one another. */
class Candidates {
  bytes = 0;
  private readonly sorter = new Sorter();
  private readonly merges = new Map<MergeGroup, Merge>();
  private readonly groupsByScope = new Map<string, MergeGroup[]>();

  constructor(
    private readonly rules: Rules,
    private readonly result: Survivors,
  ) {}

  add(chunk: Chunk, standing: Standing): void {
    const { index, text, metadata } = chunk;
    const earlier = earlierNote(metadata);
    const profile = this.rules.profileOf(chunk, earlier);
    // An earlier collapse that kept two texts apart knew more, such as which of their words were code.
    const group = this.sorter.place(profile, (other) => !earlier || (this.merges.get(other)?.earlierText ?? text) === text);
    const candidate = { chunk: index, standing, wording: profile.wording };
    const merge: Merge = this.merges.get(group) ?? { survivor: candidate, byText: new Map(), metadata };
    if (!this.merges.has(group)) this.countHeldBack(profile, group);
    this.merges.set(group, merge);

    if (STANDINGS.indexOf(standing) < STANDINGS.indexOf(merge.survivor.standing)) merge.survivor = candidate;
    if (earlier) merge.earlierText = text;
    if (!merge.byText.has(text)) this.bytes += 2 * text.length + BYTES_BESIDE_TEXT;
    const same = merge.byText.get(text) ?? { wording: profile.wording, chunks: [] };
    same.chunks.push(index);
    merge.byText.set(text, same);
    noteDifferences(metadata, merge.metadata, this.result.differingFields);
    noteDifferences(merge.metadata, metadata, this.result.differingFields);
  }

  settle(): void {
    for (const { survivor, byText } of this.merges.values()) {
      for (const [text, { wording, chunks }] of byText) {
        const isVariant = compareWordings(survivor.wording, wording) !== 'duplicate';
        for (const chunk of chunks) {
          this.result.survivorOf[chunk] = survivor.chunk;
          if (isVariant) this.result.variations.set(chunk, { text, of: survivor.wording.text });
        }
      }
    }
  }

  /** For a chunk that starts a group: the fewest fields that stand between it and an earlier one. */
  private countHeldBack(profile: Profile, own: MergeGroup): void {
    const groups = this.groupsByScope.get(profile.scope) ?? [];
    const [fields = []] = groups
      .filter((group) => group.first.audience.key !== profile.audience.key && !group.objectionBesideAudience(profile))
      .map((group) => differingFields(group.first.audience, profile.audience))
      .sort((a, b) => a.length - b.length);
    for (const field of fields) this.result.heldBack.set(field, (this.result.heldBack.get(field) ?? 0) + 1);
    if (groups.length < MOST_AUDIENCES_TRIED) this.groupsByScope.set(profile.scope, [...groups, own]);
  }
}

function noteDifferences(a: Metadata, b: Metadata, differing: Set<string>): void {
  for (const key in a) {
    if (a[key] !== b[key] && !differing.has(key) && !isNoteKey(key) && !isDeepStrictEqual(a[key], b[key])) differing.add(key);
  }
}
