import picomatch from 'picomatch';

/** GitLab's "[Name] @owner", "^[Name]" and "[Name][2]". */
const SECTION = /^\^?\[([^\]]+)\](?:\[\d+\])?(\s.*)?$/;
const WORD = /(?:\\.|\S)+/g;

interface Rule {
  matches: (path: string) => boolean;
  owners: string[];
}

/** Reads a CODEOWNERS file. In each section the last matching line wins, and one without owners leaves its files to nobody. */
export function codeOwners(text: string): (path: string) => string[] {
  const sections = new Map<string, Rule[]>();
  let section = { name: '', owners: [] as string[] };
  for (const line of text.split('\n').map((written) => written.replace(/(^|\s)#.*/s, '').trim())) {
    const header = SECTION.exec(line);
    if (header) section = { name: header[1].toLowerCase(), owners: header[2]?.match(WORD) ?? [] };
    const [pattern, ...owners] = line.match(WORD) ?? [];
    if (header || pattern === undefined) continue;
    const named = owners.length > 0 ? owners : section.owners;
    // GitLab's "!" takes files out of their section.
    const rule = { matches: patternTest(pattern.replace(/^!/, '')), owners: pattern.startsWith('!') ? [] : named };
    if (!sections.get(section.name)?.push(rule)) sections.set(section.name, [rule]);
  }
  return (path) => [...sections.values()].flatMap((rules) => rules.findLast(({ matches }) => matches(path))?.owners ?? []);
}

/** As in .gitignore, except that "docs/*" stops at that folder's own files. */
function patternTest(pattern: string): (path: string) => boolean {
  const isAnchored = pattern.slice(0, -1).includes('/');
  const bare = pattern
    .replace(/\\([ #])/g, '$1')
    .replace(/^\/|\/$/g, '')
    .replace(/[()[\]{}|+@!"]/g, '\\$&');
  const glob = isAnchored ? bare : `**/${bare}`;
  const globs = [!pattern.endsWith('/') && glob, !pattern.endsWith('/*') && (bare === '' ? '**' : `${glob}/**/*`)];
  return picomatch(
    globs.filter((candidate): candidate is string => Boolean(candidate)),
    { dot: true },
  );
}
