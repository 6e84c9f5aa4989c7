import type { Span } from '../../model/blocks.js';
import type { Repository } from './repository.js';

/** By path from the root: the lines that were added or changed, each span with an exclusive end. */
export type ChangedLines = Map<string, Span[]>;

const EVERY_LINE: Span[] = [[1, Number.POSITIVE_INFINITY]];
const HEADER =
  /^(?:\+\+\+ b\/(?<text>[^\t\n]*)|Binary files .* and b\/(?<binary>.*) differ$|@@ \S+ \+(?<first>\d+)(?:,(?<count>\d+))?)/gm;

/** How the work tree's files of these extensions differ from a commit. */
export function changedLines(repository: Repository, commit: string, extensions: string[]): ChangedLines {
  const patterns = extensions.map((extension) => `*${extension}`);
  const untracked = repository.list(['ls-files', '-z', '--others', '--exclude-standard', '--', ...patterns]);
  const changed: ChangedLines = new Map(untracked.map((path) => [path, EVERY_LINE]));
  // With the usual "+", an added line that starts "++ b/" would read as a header.
  const format = ['--patch', '--unified=0', '--find-renames', '--output-indicator-new=>'];
  let spans: Span[] = [];
  for (const { groups = {} } of repository.git(['diff-index', ...format, commit, '--', ...patterns]).matchAll(HEADER)) {
    if (groups.first !== undefined) {
      spans.push([Number(groups.first), Number(groups.first) + Number(groups.count ?? 1)]);
    } else {
      spans = groups.binary === undefined ? [] : [...EVERY_LINE];
      changed.set(groups.binary ?? groups.text, spans);
    }
  }
  return changed;
}
