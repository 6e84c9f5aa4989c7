import type { Span } from '../../model/blocks.js';
import type { Repository } from './repository.js';

/** By path from the root: the lines that were added or changed, each span with an exclusive end. */
export type ChangedLines = Map<string, Span[]>;

const EVERY_LINE: Span[] = [[1, Number.POSITIVE_INFINITY]];
const HEADER =
  /^(?:\+\+\+ (?<text>"?b\/[^\t\n]*)|Binary files .* and (?<binary>"?b\/.*) differ$|@@ \S+ \+(?<first>\d+)(?:,(?<count>\d+))?)/gm;
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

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
      changed.set(unquoted(groups.binary ?? groups.text).slice('b/'.length), spans);
    }
  }
  return changed;
}

/** git writes a name with a quote, a backslash or a control character as a C string. */
function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}
