import { readFileSync } from 'node:fs';
import { PACKAGE_ROOT } from '../../model/package-root.js';

/** The modules in page/, which the build has bundled. */
export function pageScript(): string {
  return (
    readFileSync(new URL('dist/report/html/page.js', PACKAGE_ROOT), 'utf8')
      // A browser turns CRLF into LF before it checks the script's hash.
      .replaceAll('\r\n', '\n')
      // The script holds the page's own markup in a string, which must not end the element that it stands in.
      .replace(/<(?=!--|\/?script)/gi, '\\x3c')
  );
}
