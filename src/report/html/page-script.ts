import { readFileSync } from 'node:fs';
import { PACKAGE_ROOT } from '../../model/package-root.js';

/** The modules in page/, which the build has bundled. */
export function pageScript(): string {
  // A browser turns CRLF into LF before it checks the script's hash.
  return readFileSync(new URL('dist/report/html/page.js', PACKAGE_ROOT), 'utf8').replaceAll('\r\n', '\n');
}
