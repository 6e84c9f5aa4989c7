import type { Part } from '../../model/layout.js';
import { groupBy } from '../../text/group-by.js';
import { readMarks } from '../../versions/marks.js';

interface ExportFile {
  path: string;
  parts: { part: Part }[];
}

/**
 * Exports whose paths differ only in version marks are snapshots of one index, not shards of it. A source in several
 * of them is several versions of a document, which must not be taken for one.
 */
export function snapshotTest(files: ExportFile[]): (path: string, source: string) => boolean {
  const repeatedSources = new Map<string, Set<string | undefined>>();
  const marked = files.length > 1 ? files.map((file) => ({ ...file, ...readMarks(file.path) })) : [];
  for (const snapshots of groupBy(marked, ({ stem }) => stem).values()) {
    const sources = snapshots.flatMap(({ parts }) => [...new Set(parts.flatMap(({ part }) => part.name ?? []))]);
    const repeated = new Set(
      [...groupBy(sources, (source) => source)].filter(([, all]) => all.length > 1).map(([source]) => source),
    );
    for (const { path } of snapshots) repeatedSources.set(path, repeated);
  }
  return (path, source) => repeatedSources.get(path)?.has(source) ?? false;
}
