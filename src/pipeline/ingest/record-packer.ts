import { layOutRecords } from '../../chunk/lay-out-records.js';
import type { Metadata } from '../../model/blocks.js';
import type { LocatedRecord, Pack } from '../../model/layout.js';
import { isCollapsed, withStandIns } from '../../read/exports/collapsed.js';
import { scopeOfMetadata } from '../../read/scope.js';
import { loadsOf } from './loads.js';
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
    const scope = scopeOfMetadata(record.metadata, this.scopeField);
    if (isCollapsed(record.metadata)) for (const source of withStandIns(record)) this.hold(source, scope);
    else this.hold(record, scope);
  }

  private hold(record: LocatedRecord, scope: string | undefined): void {
    const { document: name, identity } = record;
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
    const hasSeveralLoads = (name !== undefined && loadsOf(records).length > 0) || undefined;
    const layout = layOutRecords(withoutNeedlessStandIns(records));
    const standIns = layout.chunks.filter(({ record }) => record?.standsIn).length || undefined;
    const first = layout.chunks.find(({ record }) => !record?.standsIn)?.record;
    const metadata = name === undefined ? {} : shortFields(first?.metadata ?? {});
    const title = typeof metadata.title === 'string' ? metadata.title : undefined;
    builder.add({ name, scope, identity, title, metadata, standIns, hasSeveralLoads }, layout);
  }
  builder.flush();
}

/** A document may come back both inside collapsed records and as itself. */
function withoutNeedlessStandIns(records: LocatedRecord[]): LocatedRecord[] {
  if (!records.some(({ standsIn }) => standsIn)) return records;
  const fresh = new Set(records.filter(({ standsIn, metadata }) => !standsIn && !isCollapsed(metadata)).map(({ text }) => text));
  return records.filter(({ standsIn, text }) => !standsIn || !fresh.has(text));
}

/** Every document's metadata is held in memory, and only its short fields can name a version or a title. */
function shortFields(metadata: Metadata): Metadata {
  const isShort = (value: unknown): boolean =>
    typeof value === 'string' ? value.length <= LONGEST_FIELD : typeof value !== 'object';
  return Object.fromEntries(Object.entries(metadata).filter(([, value]) => isShort(value)));
}
