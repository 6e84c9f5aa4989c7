import { withLabel } from '../read/exports/label.js';
import { labelOf } from './applies-to.js';
import type { Additions } from './decisions.js';
import type { Destination } from './destination.js';
import { type FlatMetadata, flatMetadata } from './flat.js';
import { asObject, editMember, membersOf, objectOf, setAt } from './json-edit.js';
import { hideNote, isNode } from './llamaindex.js';
import { type CollapseNote, FLAT_PREFIX, isNoteKey } from './note.js';
import type { Original } from './originals.js';
import { idOf, idText } from './record-id.js';

/** Turns a survivor's own JSON into its collapsed record. */
export class RecordWriter {
  readonly fits: Record<FlatMetadata['fit'], number> = { whole: 0, shortened: 0, 'too-large': 0 };

  constructor(
    private readonly style: { label?: boolean },
    private readonly destination: Destination,
  ) {}

  /** Most records are never parsed: `read` is called only to find a text that gets or loses a label. */
  write(original: string, additions: Additions, read: Original['read']): string {
    let json = original;
    if (this.style.label || additions.wasCollapsed) json = this.relabel(json, additions, read());
    const members = membersOf(json);
    const { path, id: own } = idOf(members);
    const id = own === undefined ? additions.id : idText(own);
    const asNode = this.destination.wantsNodes || isNode(members);
    const metadata = this.annotate(asObject(members.findLast(({ key }) => key === 'metadata')?.value), additions, id, asNode);
    json = editMember(json, 'metadata', () => metadata, members);
    for (const [field, values] of additions.merged) {
      if (members.some(({ key }) => key === field)) json = setAt(json, [field], JSON.stringify(values));
    }
    const written = own === undefined || this.destination.rewritesIds ? JSON.stringify(this.destination.idFor(id)) : own;
    if (!members.some(({ key, value }) => key === 'id' && value === written)) json = setAt(json, path, written);
    if (!asNode) return json;
    if (this.destination.wantsNodes && !members.some(({ key }) => key === 'text')) {
      json = setAt(json, ['text'], JSON.stringify(read()?.record.text ?? ''));
    }
    if (this.destination.wantsNodes || this.destination.rewritesIds) json = setAt(json, ['id_'], JSON.stringify(idText(written)));
    return hideNote(json, metadata);
  }

  private relabel(json: string, { note }: Additions, reading: ReturnType<Original['read']>): string {
    if (!reading || !(this.style.label || reading.hasLabel) || reading.record.text.trim() === '') return json;
    const { text } = reading.record;
    return setAt(json, reading.textPath, JSON.stringify(this.style.label ? withLabel(text, labelOf(note)) : text));
  }

  private annotate(metadata: string, additions: Additions, id: string, asNode: boolean): string {
    const { merged } = additions;
    const note = this.withWrittenIds(additions.note);
    const style = this.destination.flatStyle(id, asNode);
    if (style) {
      const { json, fit } = flatMetadata(metadata, note, merged, style);
      this.fits[fit]++;
      return json;
    }
    let json = metadata.includes(`"${FLAT_PREFIX}sources"`) ? withoutNote(metadata) : metadata;
    for (const [field, values] of merged) json = setAt(json, [field], JSON.stringify(values));
    return setAt(json, ['dedup'], JSON.stringify(note));
  }

  private withWrittenIds(note: CollapseNote): CollapseNote {
    if (!this.destination.rewritesIds) return note;
    const written = (ids?: string[]): string[] | undefined => ids && [...new Set(ids.map((id) => this.destination.idFor(id)))];
    return { ...note, conflictsWith: written(note.conflictsWith), quotes: written(note.quotes) };
  }
}

function withoutNote(metadata: string): string {
  return objectOf(membersOf(metadata).flatMap(({ key, value }): [string, string][] => (isNoteKey(key) ? [] : [[key, value]])));
}
