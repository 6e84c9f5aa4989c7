import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashText } from '../text/hash.js';

let version: string | undefined;

/** A hash of the running code, so that nothing cached outlives the code that made it, released or not. */
export function codeVersion(): string {
  if (version === undefined) {
    const root = fileURLToPath(new URL('..', import.meta.url));
    const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.js'));
    version = hashText(['../package.json', ...files.sort()].map((file) => readFileSync(join(root, file), 'latin1')).join(''));
  }
  return version;
}
