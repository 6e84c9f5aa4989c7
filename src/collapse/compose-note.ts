import type { Source } from '../model/findings.js';
import { groupBy } from '../text/group-by.js';
import { compareText } from '../text/order.js';
import { describeDocuments } from './applies-to.js';
import { type Marks, MOST_LINKS } from './marks.js';
import type { Member } from './members.js';
import { type CollapseNote, SCHEMA_VERSION, toSource, type Variation } from './note.js';
import type { OwnWording } from './survivors.js';

export interface Part {
  member: Member;
  marks?: Marks;
  variation?: OwnWording;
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
    appliesTo: shortened[0]?.appliesTo ?? describeDocuments(sources.map(({ document }) => document).sort(compareText)),
    current: !superseded && parts.some(({ member }) => member.isCurrent),
    superseded,
    supersededBy: superseded ? distinct(sources.map(({ supersededBy }) => supersededBy as string)) : undefined,
    staleStatements: superseded ? distinct(staleStatements()) : undefined,
    conflictsWith: linksOf(parts, 'conflictsWith', context),
    quotes: linksOf(parts, 'quotes', context),
    variations: variationsOf(parts, sourcesByPart, context),
    traces: parts[0].member.traces,
    schemaVersion: SCHEMA_VERSION,
  };
}

/** A record that was collapsed before stands for the sources that it lists, and not for itself. */
function sourcesOf({ member: { source, earlier }, marks }: Part, { isExcluded }: NoteContext): Source[] {
  const listed = earlier?.sources.filter(({ document }) => !isExcluded(document));
  const newer = new Map(marks?.stale.map(({ document, supersededBy }) => [document, supersededBy]));
  return (listed?.length ? listed : [source]).map((other) =>
    newer.has(other.document) ? { ...other, supersededBy: newer.get(other.document) } : other,
  );
}

const keyOfSource = (source: Source): string => JSON.stringify(toSource({ ...source, supersededBy: undefined }));

/** A document may come back both inside a collapsed record and as itself. */
function distinctSources(sources: Source[]): Source[] {
  return [...new Map(sources.map((source) => [keyOfSource(source), source])).values()];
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

/** A member that was collapsed before brings its own variations, of which one may be the new survivor's wording. */
function variationsOf(parts: Part[], sourcesByPart: Source[][], { isExcluded }: NoteContext): Variation[] | undefined {
  const variations = parts.flatMap(({ member, variation }, at) => {
    const earlier = member.earlier?.variations ?? [];
    if (variation === undefined) return earlier;
    const wordedOtherwise = new Set(earlier.flatMap(({ sources }) => sources.map(keyOfSource)));
    const own = {
      text: variation.text,
      sources: sourcesByPart[at].filter((source) => !wordedOtherwise.has(keyOfSource(source))),
    };
    return [own, ...earlier.filter(({ text }) => text !== variation.of)];
  });
  const joined = [...groupBy(variations, ({ text }) => text)]
    .map(([text, same]) => ({
      text,
      sources: same.flatMap(({ sources }) => sources).filter(({ document }) => !isExcluded(document)),
    }))
    .filter(({ sources }) => sources.length > 0);
  return joined.length > 0 ? joined : undefined;
}
