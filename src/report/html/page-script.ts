import { readFileSync } from 'node:fs';

const IMPORT = /^import \{[^}]*\} from '([^']+)';\r?\n/gm;

/**
 * The page's built modules as one script, each after those that it imports. They come to share one scope,
 * so they use named imports only, and no two of them declare the same name.
 */
export function pageScript(): string {
  const sources = new Map<string, string>();
  const add = (module: URL): void => {
    if (sources.has(module.href)) return;
    const source = readFileSync(module, 'utf8');
    for (const [, specifier] of source.matchAll(IMPORT)) add(new URL(specifier, module));
    sources.set(module.href, source.replace(IMPORT, '').replace(/^export /gm, ''));
  };
  add(new URL('./page/main.js', import.meta.url));
  // A browser turns CRLF into LF before it checks the script's hash.
  return [...sources.values()].join('').replaceAll('\r\n', '\n');
}
