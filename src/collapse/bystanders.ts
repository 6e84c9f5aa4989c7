import type { ExportRecord } from '../model/records.js';
import { hashText } from '../text/hash.js';
import { composeNote } from './compose-note.js';
import type { Additions } from './decisions.js';
import { earlierNote } from './note.js';
import type { ReplacedDocuments } from './replaced.js';

/** Records that are no chunks, such as running headers and LlamaIndex parents. They stay, each with a note of its own. */
export class Bystanders {
  private readonly repeats = new Map<string, number>();

  constructor(
    private readonly isExcluded: (document: string) => boolean,
    private readonly replaced: ReplacedDocuments,
  ) {}

  /** Undefined for a record of an excluded document, unless it was collapsed before and stands for other documents too. */
  additionsTo(record: ExportRecord, exportName: string): Additions | undefined {
    const { isExcluded } = this;
    const document = record.document ?? exportName;
    const earlier = earlierNote(record.metadata);
    if (isExcluded(document) && (earlier?.sources ?? []).every((source) => isExcluded(source.document))) return undefined;
    const id = record.id ?? this.idFor(`${document}\n${record.text}`);
    const source = { document, line: record.line, page: record.page, heading: record.heading, chunk: id };
    const isCurrent = this.replaced.hasCurrentSource(document, undefined, earlier);
    const note = composeNote([{ member: { source, earlier, isCurrent } }], { idOf: String, isPresent: () => true, isExcluded });
    return { id, note, merged: new Map(), wasCollapsed: earlier !== undefined };
  }

  private idFor(content: string): string {
    const key = hashText(content);
    const repeat = this.repeats.get(key) ?? 0;
    this.repeats.set(key, repeat + 1);
    return hashText(`${key}/${repeat}`);
  }
}
