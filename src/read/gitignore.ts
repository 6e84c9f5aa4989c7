import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { trackedFiles } from './tracked.js';

interface Rules {
  folder: string;
  patterns: Ignore;
}

/**
 * Tells which files below `root` the .gitignore files leave out, those above it included.
 * A folder that the user named is read even where it is ignored itself, as corpora often are.
 * As in git, no pattern leaves out a file that is tracked.
 */
export function gitignoreFor(root: string, workingFolder: string): (file: string) => boolean {
  const above = foldersAbove(root, workingFolder).flatMap(rulesIn);
  const inherited = isIgnored(above, root, '/') ? [] : above;
  const known = new Map<string, Rules[] | 'ignored'>([[root, [...inherited, ...rulesIn(root)]]]);

  const rulesFor = (folder: string): Rules[] | 'ignored' => {
    let rules = known.get(folder);
    if (rules === undefined) {
      const outer = rulesFor(dirname(folder));
      rules = outer === 'ignored' || isIgnored(outer, folder, '/') ? 'ignored' : [...outer, ...rulesIn(folder)];
      known.set(folder, rules);
    }
    return rules;
  };
  let tracked: Set<string> | undefined;
  return (file) => {
    if (file === root) return false;
    const rules = rulesFor(dirname(file));
    if (rules !== 'ignored' && !isIgnored(rules, file, '')) return false;
    tracked ??= trackedFiles(root);
    return !tracked.has(file);
  };
}

/** Outermost first, up to the repository's root or, outside a repository, the working folder. */
function foldersAbove(root: string, workingFolder: string): string[] {
  const folders: string[] = [];
  for (let folder = root; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (dirname(folder) === folder) return folders.filter((above) => `${above}${sep}`.startsWith(`${workingFolder}${sep}`));
    folders.unshift(dirname(folder));
  }
  return folders;
}

function rulesIn(folder: string): Rules[] {
  const file = join(folder, '.gitignore');
  if (!existsSync(file)) return [];
  return [{ folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(readFileSync(file, 'utf8')) }];
}

/** The innermost file that has a say decides. */
function isIgnored(rules: Rules[], path: string, suffix: string): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(relative(folder, path).replaceAll(sep, '/') + suffix);
    if (ignored || unignored) return ignored;
  }
  return false;
}
