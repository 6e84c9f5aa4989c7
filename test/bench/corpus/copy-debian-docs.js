import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const DOCS = '/usr/share/doc';
const MANUALS = [/^python3\.\d+$/, /^postgresql-doc-\d+$/];

export const DEBIAN_PACKAGES = 'python3-doc postgresql-doc';

/** Copies the HTML manuals that are installed, and gives their names. Python's reStructuredText sources come along. */
export function copyDebianDocs(folder) {
  const names = (existsSync(DOCS) ? readdirSync(DOCS) : []).filter(
    (name) => MANUALS.some((manual) => manual.test(name)) && existsSync(join(DOCS, name, 'html')),
  );
  rmSync(folder, { recursive: true, force: true });
  const filter = (path) => !/[\\/]_(static|images|downloads)$/.test(path);
  for (const name of names) cpSync(join(DOCS, name, 'html'), join(folder, name), { recursive: true, dereference: true, filter });
  return names;
}
