import type { Source } from '../model/findings.js';
import { groupBy } from '../text/group-by.js';
import { compareMarks } from '../versions/marks.js';
import { marksOfPath, readPaths } from '../versions/paths.js';
import { describeDocuments } from './applies-to.js';
import { type Marks, MOST_LINKS } from './marks.js';
import type { Member } from './members.js';
import { type CollapseNote, SCHEMA_VERSION, toSource, type Variation } from './note.js';

export interface Part {
  member: Member;
  marks?: Marks;
}

interface NoteContext {
  idOf(chunk: number): string;
  /** Whether a record that an earlier note names is still there. */
  isPresent(id: string): boolean;
  isExcluded(document: string): boolean;
}

/** The note of one record, from its members, the survivor first. It is superseded only when all its sources are. */
export function composeNote(parts: Part[], context: NoteContext): CollapseNote {
  const earlier = parts.flatMap(({ member }) => member.earlier ?? []);
  const sourcesByPart = parts.map((part) => sourcesOf(part, context));
  const sources = earlier.length > 0 && parts.length > 1 ? distinctSources(sourcesByPart.flat()) : sourcesByPart.flat();
  const shortened = earlier.filter((note) => (note.sourceCount ?? 0) > note.sources.length);
  const unlisted = shortened.reduce((sum, note) => sum + (note.sourceCount as number) - note.sources.length, 0);
  const superseded =
    sources.every(({ supersededBy }) => supersededBy !== undefined) && shortened.every((note) => note.superseded);
  const staleStatements = (): string[] =>
    parts.flatMap(({ member, marks }) => [
      ...(member.earlier?.staleStatements ?? []),
      ...(marks?.stale ?? []).map(({ statement }) => statement),
    ]);
  return {
    sources,
    sourceCount: unlisted > 0 ? sources.length + unlisted : undefined,
    appliesTo: shortened[0]?.appliesTo ?? describeDocuments(sources.map(({ document }) => document)),
    superseded,
    supersededBy: superseded ? distinct(sources.map(({ supersededBy }) => supersededBy as string)) : undefined,
    staleStatements: superseded ? distinct(staleStatements()) : undefined,
    conflictsWith: linksOf(parts, 'conflictsWith', context),
    quotes: linksOf(parts, 'quotes', context),
    variations: variationsOf(parts, sourcesByPart, context),
    schemaVersion: SCHEMA_VERSION,
  };
}

/** A record that was collapsed before stands for the sources that it lists, and not for itself. */
function sourcesOf({ member: { source, earlier }, marks }: Part, { isExcluded }: NoteContext): Source[] {
  const supersededBy = marks?.stale[0]?.supersededBy;
  const listed = earlier?.sources.filter(({ document }) => !isExcluded(document));
  if (!listed?.length) return [supersededBy === undefined ? source : { ...source, supersededBy }];
  if (supersededBy === undefined) return listed;
  const isStale = ({ document }: Source): boolean => document === source.document || isOlderVersion(document, supersededBy);
  return listed.map((other) => (isStale(other) ? { ...other, supersededBy } : other));
}

/** By their names alone, since a document whose chunks were all merged into others is no longer in the audit. */
function isOlderVersion(document: string, newer: string): boolean {
  const [a, b] = readPaths([document, newer]);
  return (
    a.folder.stem === b.folder.stem && a.file.stem === b.file.stem && (compareMarks(marksOfPath(a), marksOfPath(b)) ?? 0) < 0
  );
}

/** A document may come back both inside a collapsed record and as itself. */
function distinctSources(sources: Source[]): Source[] {
  const keyOf = (source: Source): string => JSON.stringify(toSource({ ...source, supersededBy: undefined }));
  return [...new Map(sources.map((source) => [keyOf(source), source])).values()];
}

function distinct(values: string[]): string[] | undefined {
  return values.length === 0 ? undefined : [...new Set(values)];
}

function linksOf(parts: Part[], kind: 'conflictsWith' | 'quotes', { idOf, isPresent }: NoteContext): string[] | undefined {
  if (parts.every(({ member, marks }) => !marks && !member.earlier)) return undefined;
  const lists = new Set(parts.flatMap(({ marks }) => marks?.[kind] ?? []));
  const chunks = [...new Set([...lists].flat())].sort((a, b) => a - b).slice(0, MOST_LINKS + 1);
  const ids = [...parts.flatMap(({ member }) => member.earlier?.[kind] ?? []).filter(isPresent), ...chunks.map(idOf)];
  return distinct(ids.filter((id) => id !== parts[0].member.source.chunk))?.slice(0, MOST_LINKS);
}

function variationsOf(parts: Part[], sourcesByPart: Source[][], { isExcluded }: NoteContext): Variation[] | undefined {
  const variations = parts.flatMap(({ member }, at) =>
    member.variation === undefined
      ? (member.earlier?.variations ?? [])
      : [{ text: member.variation, sources: sourcesByPart[at] }],
  );
  const joined = [...groupBy(variations, ({ text }) => text)]
    .map(([text, same]) => ({
      text,
      sources: same.flatMap(({ sources }) => sources).filter(({ document }) => !isExcluded(document)),
    }))
    .filter(({ sources }) => sources.length > 0);
  return joined.length > 0 ? joined : undefined;
}
