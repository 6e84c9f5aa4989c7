import type { Metadata } from '../model/blocks.js';
import { DedupError } from '../model/errors.js';
import type { Source } from '../model/findings.js';
import { noteField, objectsIn, stringsIn } from '../read/exports/collapsed.js';

/** Of collapsed records and restore files. */
export const SCHEMA_VERSION = 1;

/** With --flat, `metadata.dedup.sources` is `metadata.dedup_sources`. */
export const FLAT_PREFIX = 'dedup_';

export interface Variation {
  text: string;
  sources: Source[];
}

/** What a collapsed record holds in `metadata.dedup`. */
export interface CollapseNote {
  sources: Source[];
  /** Only where a size limit has left some sources out of the list. */
  sourceCount?: number;
  appliesTo: string;
  /** False where all its sources are replaced documents. */
  current: boolean;
  /** Whether a newer version contradicts it, at all its sources. */
  superseded: boolean;
  /** Documents. */
  supersededBy?: string[];
  staleStatements?: string[];
  /** Record ids. */
  conflictsWith?: string[];
  /** Record ids. */
  quotes?: string[];
  variations?: Variation[];
  /** Of what its chunk lost in reading, so that a later collapse keeps it apart as this one did. */
  traces?: string[];
  schemaVersion: number;
}

export function isNoteKey(key: string): boolean {
  return key === 'dedup' || key.startsWith(FLAT_PREFIX) || key.startsWith('dedup.');
}

export function refuseNewerVersion(version: unknown, what: string): void {
  if (typeof version === 'number' && version > SCHEMA_VERSION) {
    throw new DedupError(
      `${what} was written by a newer dedup (format ${version}, not ${SCHEMA_VERSION}). Upgrade dedup to read it.`,
    );
  }
}

/** The note of a record that was collapsed before, flat or not, as a vector store or a spreadsheet gives it back. */
export function earlierNote(metadata: Metadata): CollapseNote | undefined {
  if (metadata.dedup === undefined && metadata.dedup_sources === undefined) return undefined;
  const field = (key: keyof CollapseNote): unknown => noteField(metadata, key);
  const strings = (key: keyof CollapseNote): string[] => stringsIn(field(key));
  refuseNewerVersion(Number(field('schemaVersion')), 'A collapsed record');
  const sources = sourcesOf(field('sources'));
  if (sources.length === 0) return undefined;
  const superseded = String(field('superseded')).toLowerCase() === 'true';
  return {
    sources,
    sourceCount: Number(field('sourceCount')) || undefined,
    appliesTo: String(field('appliesTo') ?? ''),
    current: !superseded && String(field('current')).toLowerCase() !== 'false',
    superseded,
    staleStatements: strings('staleStatements'),
    conflictsWith: strings('conflictsWith'),
    quotes: strings('quotes'),
    variations: objectsIn(field('variations')).map(({ text, sources }) => ({ text: String(text), sources: sourcesOf(sources) })),
    traces: strings('traces'),
    schemaVersion: SCHEMA_VERSION,
  };
}

function sourcesOf(value: unknown): Source[] {
  return objectsIn(value).flatMap((source) =>
    typeof source.document === 'string' ? [toSource(source as unknown as Source)] : [],
  );
}

/** The fields of a source, always in one order, so that equal sources are equal JSON. Columnar stores fill gaps with null. */
export function toSource({ document, line, page, heading, chunk, supersededBy }: Source): Source {
  return {
    document,
    line: line ?? undefined,
    page: page ?? undefined,
    heading: heading ?? undefined,
    chunk: chunk ?? undefined,
    supersededBy: supersededBy ?? undefined,
  };
}
