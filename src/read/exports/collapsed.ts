import type { Metadata } from '../../model/blocks.js';
import type { Source } from '../../model/findings.js';
import type { ExportRecord } from '../../model/records.js';
import { isObject, parseEmbedded } from './values.js';

export const isCollapsed = (metadata: Metadata): boolean => (metadata.dedup ?? metadata.dedup_sources) !== undefined;

/**
 * A collapsed record, followed by a stand-in for each of its other sources. So every document that gave it a chunk is whole
 * again, and is a version, or in conflict, as it was before the collapse.
 */
export function withStandIns(record: ExportRecord): ExportRecord[] {
  const { id, number, document } = record;
  const sources = sourcesIn(noteField(record.metadata, 'sources'));
  const own = sources.find(({ chunk }) => chunk === id) ?? sources.find((source) => source.document === document) ?? sources[0];
  if (own === undefined) return [record];
  const wordings = new Map(
    objectsIn(noteField(record.metadata, 'variations')).flatMap(({ text, sources: places }) =>
      typeof text === 'string' ? sourcesIn(places).map((source): [string, string] => [keyOf(source), text]) : [],
    ),
  );
  // Records that name no source are listed under their export's name, which is no document.
  const others = sources.filter((source) => source !== own && (document !== undefined || source.document !== own.document));
  const standIns = others.map((source): ExportRecord => {
    const { line, page, heading } = source;
    const text = wordings.get(keyOf(source)) ?? record.text;
    return { number, id, text, document: source.document, line, page, heading, metadata: {}, standsIn: true };
  });
  // The audit may have added to the name, to tell a snapshot or a namesake apart.
  const isRenamed = document !== undefined && own.document !== document && own.document.includes(document);
  return [isRenamed ? { ...record, document: own.document, identity: undefined } : record, ...standIns];
}

const keyOf = ({ document, line, page, chunk }: Source): string => JSON.stringify([document, line, page, chunk]);

/** A store or a spreadsheet may give any part of the note back as JSON in a string. */
const parsed = (value: unknown): unknown => (typeof value === 'string' ? parseEmbedded(value) : value);

export function noteField(metadata: Metadata, key: string): unknown {
  const note = parsed(metadata.dedup);
  return isObject(note) ? note[key] : metadata[`dedup_${key}`];
}

function listIn(field: unknown): unknown[] {
  const list = parsed(field);
  return Array.isArray(list) ? list : [];
}

export const stringsIn = (field: unknown): string[] => listIn(field).filter((item) => typeof item === 'string');
export const objectsIn = (field: unknown): Metadata[] => listIn(field).map(parsed).filter(isObject);

export function sourcesIn(field: unknown): Source[] {
  const count = (value: unknown): number | undefined =>
    Number.isInteger(value) && Number(value) > 0 ? Number(value) : undefined;
  const name = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return objectsIn(field).flatMap(({ document, line, page, heading, chunk }) =>
    typeof document === 'string'
      ? [{ document, line: count(line), page: count(page), heading: name(heading), chunk: name(chunk) }]
      : [],
  );
}
