import type { Audit } from '../model/audit.js';
import type { Chunk } from '../model/corpus.js';
import { chunkRecord } from '../state/chunk-record.js';
import { globMatcher } from '../text/globs.js';
import { composeNote, type Part } from './compose-note.js';
import { FieldCheck } from './field-check.js';
import { findMarks, type Marks } from './marks.js';
import { Members } from './members.js';
import { fieldValue, mergeValues } from './merge-fields.js';
import { type CollapseNote, earlierNote } from './note.js';
import { Rules, type Separation } from './rules.js';
import { chooseSurvivors } from './survivors.js';

/** What is added to a survivor's record. */
export interface Additions {
  id: string;
  note: CollapseNote;
  /** Each --merge-field that any of its members has, with all their values. */
  merged: Map<string, unknown[]>;
  wasCollapsed: boolean;
}

const NONE = 0xffffffff;

/** Which chunks survive and what their records will say, settled before anything is written. */
export class Decisions {
  readonly differingFields: Set<string>;
  readonly isExcluded: (document: string) => boolean;
  private readonly survivorOf: Uint32Array;
  /** By chunk: the next chunk with the same survivor. */
  private readonly nextMember: Uint32Array;
  private readonly members: Members;
  private readonly marks: Map<number, Marks>;
  /** By input, then by record number: the chunk's number plus one. */
  private readonly chunksOfInput: Uint32Array[] = [];
  /** Ids that earlier notes name, and whether they are still there. */
  private readonly earlierIds = new Map<string, boolean>();

  constructor(
    audit: Audit,
    separation: Separation,
    private readonly mergeFields: string[],
  ) {
    const rules = new Rules(audit, separation);
    const fields = new FieldCheck(rules.scopeField, mergeFields);
    this.isExcluded = globMatcher(audit.overview.settings.exclude);
    this.members = new Members(audit.overview.summary.chunks);
    const { survivorOf, differingFields } = chooseSurvivors(audit, rules, (chunk, isVariant) => {
      fields.see(chunk.metadata, this.remember(chunk, isVariant));
    });
    fields.requireAllSeen();

    this.survivorOf = survivorOf;
    this.differingFields = differingFields;
    this.nextMember = linkMembers(survivorOf);
    this.marks = findMarks(audit, rules, survivorOf);
    if (this.earlierIds.size > 0) this.findEarlierIds();
  }

  /** Undefined for a record that the audit did not take as a chunk. */
  chunkOfRecord(input: number, number: number): number | undefined {
    const stored = this.chunksOfInput[input]?.[number];
    return stored ? stored - 1 : undefined;
  }

  /** Undefined where the chunk is merged into another. */
  additionsTo(survivor: number): Additions | undefined {
    if (this.survivorOf[survivor] !== survivor) return undefined;
    const parts: Part[] = [];
    for (let chunk = survivor; chunk !== NONE; chunk = this.nextMember[chunk]) {
      parts.push({ member: this.members.get(chunk), marks: this.marks.get(chunk) });
    }
    const { source, earlier } = parts[0].member;
    const idOf = (chunk: number): string => this.idOf(chunk);
    const note = composeNote(parts, { idOf, isPresent: (id) => this.earlierIds.get(id) === true, isExcluded: this.isExcluded });
    const merged = mergeValues(
      this.mergeFields,
      parts.map(({ member }) => member.values ?? []),
    );
    return { id: source.chunk as string, note, merged, wasCollapsed: earlier !== undefined };
  }

  private idOf(chunk: number): string {
    return this.members.get(chunk).source.chunk as string;
  }

  /** Returns the chunk's values in the merge fields. */
  private remember(chunk: Chunk, isVariant: boolean): unknown[] {
    const earlier = earlierNote(chunk.metadata);
    if (earlier) for (const id of [...(earlier.conflictsWith ?? []), ...(earlier.quotes ?? [])]) this.earlierIds.set(id, false);
    const values = this.mergeFields.map((field) => fieldValue((chunk.record ? chunk : chunkRecord(chunk)).metadata, field));
    const variation = isVariant ? chunk.text : undefined;
    this.members.set(chunk.index, { source: chunk.place, variation, earlier, values: values.length > 0 ? values : undefined });
    if (chunk.record) this.locate(chunk.index, chunk.record);
    return values;
  }

  private locate(chunk: number, { input, number }: { input: number; number: number }): void {
    const known = this.chunksOfInput[input] ?? new Uint32Array();
    if (number >= known.length) {
      this.chunksOfInput[input] = new Uint32Array(2 * number);
      this.chunksOfInput[input].set(known);
    }
    this.chunksOfInput[input][number] = chunk + 1;
  }

  private findEarlierIds(): void {
    this.survivorOf.forEach((survivor, chunk) => {
      const id = survivor === chunk ? this.idOf(chunk) : undefined;
      if (id !== undefined && this.earlierIds.has(id)) this.earlierIds.set(id, true);
    });
  }
}

function linkMembers(survivorOf: Uint32Array): Uint32Array {
  const next = new Uint32Array(survivorOf.length).fill(NONE);
  for (let chunk = survivorOf.length - 1; chunk >= 0; chunk--) {
    const survivor = survivorOf[chunk];
    if (survivor !== chunk) [next[chunk], next[survivor]] = [next[survivor], chunk];
  }
  return next;
}
