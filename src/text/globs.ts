import picomatch from 'picomatch';

/**
 * Tests document names as users expect of a glob: "*.pdf" matches at any depth, a folder matches all below it,
 * and a name such as "report (1).pdf" matches itself.
 */
export function globMatcher(globs: string[]): (name: string) => boolean {
  const cleaned = globs.map((glob) => glob.replace(/^\.\//, '').replace(/\/+$/, '')).filter(Boolean);
  if (cleaned.length === 0) return () => false;
  const patterns = cleaned.flatMap((glob) => [glob, `${glob}/**`, `**/${glob}`, `**/${glob}/**`]);
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  const isLiterally = (name: string): boolean => cleaned.some((glob) => `/${name}/`.includes(`/${glob}/`));
  // No "**" matches "..", which starts the name of a document outside the working folder.
  const isMatch = (name: string): boolean => matches(name) || matches(name.replace(/^(\.\.\/|\/)+/, '')) || isLiterally(name);
  // An export that was made on Windows names its sources with backslashes.
  return (name) => isMatch(name) || (name.includes('\\') && isMatch(name.replaceAll('\\', '/')));
}

/** A setting's value for one file, where the setting is one value for all or one for each glob. The first match wins. */
export function settingFor(setting: string | Record<string, string> | undefined, name: string): string | undefined {
  if (typeof setting !== 'object') return setting;
  return Object.entries(setting).find(([glob]) => globMatcher([glob])(name))?.[1];
}
