import { fieldName } from '../merge/audience.js';
import type { Audit } from '../model/audit.js';
import type { Chunk } from '../model/corpus.js';
import { chunkRecord } from '../state/chunk-record.js';
import { globMatcher } from '../text/globs.js';
import { composeNote, type Part } from './compose-note.js';
import { FieldCheck } from './field-check.js';
import { findMarks, type Marks } from './marks.js';
import { type Member, Members } from './members.js';
import { fieldValue, mergeValues } from './merge-fields.js';
import { type CollapseNote, earlierNote } from './note.js';
import { ReplacedDocuments } from './replaced.js';
import { Rules, type Separation, tracesOf } from './rules.js';
import { chooseSurvivors, type Survivors } from './survivors.js';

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
  readonly survivors: Survivors;
  readonly replaced: ReplacedDocuments;
  /** Of the audit, the config and the options together. */
  readonly mergeFields: string[];
  readonly warnings: string[];
  readonly isExcluded: (document: string) => boolean;
  /** By chunk: the next chunk with the same survivor. */
  private readonly nextMember: Uint32Array;
  private readonly members: Members;
  private readonly marks: Map<number, Marks>;
  /** By input, then by record number: the chunk's number plus one. */
  private readonly chunksOfInput: Uint32Array[] = [];
  /** Ids that earlier notes name, and whether they are still there. */
  private readonly earlierIds = new Map<string, boolean>();

  constructor(audit: Audit, separation: Separation, earlierSurvivors: Set<string>) {
    const rules = new Rules(audit, separation);
    this.mergeFields = rules.mergeFields;
    this.warnings = rules.scopesAmongMergeFields.map(
      (field) => `"${field}" names a scope, so records that differ in it stay apart`,
    );
    const required = this.mergeFields.filter((field) => separation.mergeFields?.map(fieldName).includes(field));
    const fields = new FieldCheck(rules.scopeField, this.mergeFields, required);
    this.isExcluded = globMatcher(audit.overview.settings.exclude);
    this.replaced = new ReplacedDocuments(audit, this.isExcluded);
    this.members = new Members(audit.copyGroups().length);
    this.survivors = chooseSurvivors(audit, rules, (chunk) => {
      // It merges with nothing: its record stands for it already.
      if (chunk.standsInFor) return 'current';
      const { earlier, values } = this.remember(chunk, rules.scopeOf(chunk));
      fields.see(chunk.metadata, values ?? []);
      if (this.replaced.has(chunk.place.document, rules.scopeOf(chunk)) || earlier?.current === false) return 'replaced';
      return earlier || earlierSurvivors.has(chunk.id) ? 'earlier' : 'current';
    });
    fields.requireAllSeen();

    this.nextMember = linkMembers(this.survivors.survivorOf);
    this.marks = findMarks(audit, rules, this.survivors.survivorOf, ({ index, standsInFor }) =>
      standsInFor ? this.chunkOfRecord(standsInFor.input, standsInFor.number) : index,
    );
    if (this.earlierIds.size > 0) this.findEarlierIds();
  }

  /** Undefined for a record that the audit did not take as a chunk. */
  chunkOfRecord(input: number, number: number): number | undefined {
    const stored = this.chunksOfInput[input]?.[number];
    return stored ? stored - 1 : undefined;
  }

  /** Undefined where the chunk is merged into another. */
  additionsTo(survivor: number): Additions | undefined {
    if (this.survivors.survivorOf[survivor] !== survivor) return undefined;
    const parts: Part[] = [];
    for (let chunk = survivor; chunk !== NONE; chunk = this.nextMember[chunk]) {
      parts.push({
        member: this.members.get(chunk),
        marks: this.marks.get(chunk),
        variation: this.survivors.variations.get(chunk),
      });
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

  private remember(chunk: Chunk, scope: string | undefined): Member {
    const earlier = earlierNote(chunk.metadata);
    if (earlier) for (const id of [...(earlier.conflictsWith ?? []), ...(earlier.quotes ?? [])]) this.earlierIds.set(id, false);
    const values = this.mergeFields.map((field) => fieldValue((chunk.record ? chunk : chunkRecord(chunk)).metadata, field));
    const member: Member = {
      source: chunk.place,
      isCurrent: this.replaced.hasCurrentSource(chunk.place.document, scope, earlier),
      traces: tracesOf(chunk, earlier),
      earlier,
      values: values.length > 0 ? values : undefined,
    };
    this.members.set(chunk.index, member);
    if (chunk.record) this.locate(chunk.index, chunk.record);
    return member;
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
    this.survivors.survivorOf.forEach((survivor, chunk) => {
      const id = survivor === chunk && this.members.has(chunk) ? this.idOf(chunk) : undefined;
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
