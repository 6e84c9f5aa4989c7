import { withLabel } from '../read/exports/label.js';
import { labelOf } from './applies-to.js';
import type { Additions } from './decisions.js';
import { type FlatMetadata, flatMetadata } from './flat.js';
import { asObject, editMember, membersOf, objectOf, setAt } from './json-edit.js';
import { FLAT_PREFIX, isNoteKey } from './note.js';
import type { Original } from './originals.js';
import { idOf } from './record-id.js';

/** Turns a survivor's own JSON into its collapsed record. */
export class RecordWriter {
  readonly fits: Record<FlatMetadata['fit'], number> = { whole: 0, shortened: 0, 'too-large': 0 };

  constructor(private readonly style: { label?: boolean; flat?: boolean }) {}

  /** Most records are never parsed: `read` is called only to find a text that gets or loses a label. */
  write(original: string, additions: Additions, read: Original['read']): string {
    let json = original;
    if (this.style.label || additions.wasCollapsed) json = this.relabel(json, additions, read());
    const members = membersOf(json);
    json = editMember(json, 'metadata', (metadata) => this.annotate(asObject(metadata), additions), members);
    for (const [field, values] of additions.merged) {
      if (members.some(({ key }) => key === field)) json = setAt(json, [field], JSON.stringify(values));
    }
    const { path, id } = idOf(members);
    return id === undefined ? setAt(json, path, JSON.stringify(additions.id)) : json;
  }

  private relabel(json: string, { note }: Additions, reading: ReturnType<Original['read']>): string {
    if (!reading || !(this.style.label || reading.hasLabel) || reading.record.text.trim() === '') return json;
    const { text } = reading.record;
    return setAt(json, reading.textPath, JSON.stringify(this.style.label ? withLabel(text, labelOf(note)) : text));
  }

  private annotate(metadata: string, { note, merged }: Additions): string {
    if (this.style.flat) {
      const { json, fit } = flatMetadata(metadata, note, merged);
      this.fits[fit]++;
      return json;
    }
    let json = metadata.includes(`"${FLAT_PREFIX}sources"`) ? withoutNote(metadata) : metadata;
    for (const [field, values] of merged) json = setAt(json, [field], JSON.stringify(values));
    return setAt(json, ['dedup'], JSON.stringify(note));
  }
}

function withoutNote(metadata: string): string {
  return objectOf(membersOf(metadata).flatMap(({ key, value }): [string, string][] => (isNoteKey(key) ? [] : [[key, value]])));
}
