import { layOutRecords } from '../../chunk/lay-out-records.js';
import type { Metadata } from '../../model/blocks.js';
import type { LocatedRecord, Pack } from '../../model/layout.js';
import { scopeOfMetadata } from '../../read/scope.js';
import { PackBuilder } from './pack-builder.js';

/** Records are held until they weigh this much. A document that goes on afterwards is put together later. */
const HELD_CHARACTERS = 8 * 1024 * 1024;
const LONGEST_FIELD = 300;

export interface RecordGroup {
  name?: string;
  scope?: string;
  identity?: string;
  records: LocatedRecord[];
}

/** Sorts a stream of records by document and scope, and packs them. */
export class RecordPacker {
  private readonly groups = new Map<string, RecordGroup>();
  private latest: RecordGroup | undefined;
  private characters = 0;

  constructor(
    private readonly scopeField: string | undefined,
    private readonly deliver: (pack: Pack) => void,
    private readonly held = HELD_CHARACTERS,
  ) {}

  add(record: LocatedRecord): void {
    const { document: name, identity } = record;
    const scope = scopeOfMetadata(record.metadata, this.scopeField);
    if (
      this.latest === undefined ||
      this.latest.name !== name ||
      this.latest.scope !== scope ||
      this.latest.identity !== identity
    ) {
      if (this.characters >= this.held) this.flush();
      const key = JSON.stringify([name, scope, identity]);
      this.latest = this.groups.get(key) ?? { name, scope, identity, records: [] };
      this.groups.set(key, this.latest);
    }
    this.latest.records.push(record);
    this.characters += record.text.length;
    if (this.characters >= 2 * this.held) this.flush();
  }

  flush(): void {
    packGroups(this.groups.values(), this.deliver);
    this.groups.clear();
    this.latest = undefined;
    this.characters = 0;
  }
}

export function packGroups(groups: Iterable<RecordGroup>, deliver: (pack: Pack) => void): void {
  const builder = new PackBuilder(deliver);
  for (const { name, scope, identity, records } of groups) {
    const layout = layOutRecords(records);
    const metadata = name === undefined ? {} : shortFields(layout.chunks[0]?.record?.metadata ?? {});
    builder.add(
      { name, scope, identity, title: typeof metadata.title === 'string' ? metadata.title : undefined, metadata },
      layout,
    );
  }
  builder.flush();
}

/** Every document's metadata is held in memory, and only its short fields can name a version or a title. */
function shortFields(metadata: Metadata): Metadata {
  const isShort = (value: unknown): boolean =>
    typeof value === 'string' ? value.length <= LONGEST_FIELD : typeof value !== 'object';
  return Object.fromEntries(Object.entries(metadata).filter(([, value]) => isShort(value)));
}
