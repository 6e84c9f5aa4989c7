import type { Audit } from '../model/audit.js';
import { DedupError } from '../model/errors.js';
import { jsonLinesEntries } from '../read/exports/json-lines.js';
import { type Snapshot, snapshotsOf } from '../stores/snapshot.js';
import { isUuid, toUuid } from '../stores/uuid.js';
import type { FlatStyle } from './flat.js';

export const ID_FORMATS = ['uuid', 'string'] as const;

export interface RecordFormat {
  /** Writes metadata that a vector store accepts. */
  flat?: boolean;
  /** Writes each id as a UUID, which Qdrant asks for, or as a string, which Chroma does. */
  idFormat?: (typeof ID_FORMATS)[number];
  /** Writes each record as a flat LlamaIndex node that embeds its text without the note. */
  llamaindex?: boolean;
}

/** Where collapsed records are going. After the audit of a store that is the store, whatever the options say. */
export class Destination {
  readonly stores: Snapshot[];
  /** Whether all records are written as LlamaIndex nodes. */
  readonly wantsNodes: boolean;
  private readonly idFormat: RecordFormat['idFormat'];
  /** By id: where the store's snapshot has it. Undefined where there is nothing but the store. */
  private readonly places?: Map<string, { input: number; number: number }>;

  constructor(
    audit: Audit,
    private readonly format: RecordFormat,
  ) {
    if (format.idFormat !== undefined && !ID_FORMATS.includes(format.idFormat)) {
      throw new DedupError(`The option "idFormat" is one of ${ID_FORMATS.join(', ')}.`);
    }
    const { paths, settings, folder } = audit.overview;
    const inputs = audit.inputs();
    this.stores = snapshotsOf(paths, settings, folder);
    this.wantsNodes = this.stores.length === 0 && format.llamaindex === true;
    this.idFormat = format.idFormat;
    if (inputs.length === this.stores.length) return;
    this.places = new Map();
    for (const { path, absolute } of this.stores) {
      const input = inputs.findIndex((candidate) => candidate.path === path);
      for (const { number, value } of jsonLinesEntries(absolute))
        this.places.set((value as { id: string }).id, { input, number });
    }
    if (this.places.size > 0 && [...this.places.keys()].every(isUuid)) this.idFormat = 'uuid';
  }

  /** In a store the note is always flat, since LangChain's filters reach no deeper. */
  get isFlat(): boolean {
    return this.stores.length > 0 || this.wantsNodes || this.format.flat === true;
  }

  get rewritesIds(): boolean {
    return this.idFormat !== undefined;
  }

  /** A store's own ids never change. */
  idFor(id: string): string {
    return this.idFormat === 'uuid' && !this.isStored(id) ? toUuid(id) : id;
  }

  /** Where the store has the record of a chunk that an earlier plan brought from a file. */
  placeInStore(id: string): { input: number; number: number } | undefined {
    return this.places?.get(this.idFor(id));
  }

  /** Undefined for a nested note. */
  flatStyle(id: string, isNode: boolean): FlatStyle | undefined {
    if (!this.isFlat) return undefined;
    // LlamaIndex refuses lists.
    if (this.stores.length === 0) return { asText: isNode ? 'all lists' : undefined };
    // So do Chroma's older servers.
    const isChroma = this.stores.some(({ address }) => address.kind === 'chroma');
    return { keepsOwn: !isChroma || this.isStored(id), asText: isChroma ? 'lists of the note' : undefined };
  }

  private isStored(id: string): boolean {
    return this.places?.has(id) ?? true;
  }
}
