import { readdirSync, readFileSync } from 'node:fs';
import { PACKAGE_ROOT } from '../../model/package-root.js';
import { hashText } from '../../text/hash.js';

/** Together the bundles hold all the code that reads and judges, also where the library is what runs. */
const BUNDLES = ['dist/command', 'dist/worker'];
/** The names of the bundles' other files hold a hash of their content. */
const UNHASHED = ['package.json', 'dist/command/main.js', 'dist/worker/worker.js', 'dist/worker/compare-worker.js'];

let version: string | undefined;

/** Changes with the code, so that nothing cached outlives the code that made it, released or not. */
export function codeVersion(): string {
  version ??= hashText(
    [
      ...BUNDLES.flatMap((folder) => readdirSync(new URL(folder, PACKAGE_ROOT)).sort()),
      ...UNHASHED.map((file) => readFileSync(new URL(file, PACKAGE_ROOT), 'utf8')),
    ].join('\n'),
  );
  return version;
}
