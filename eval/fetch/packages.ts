import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import glob from 'fast-glob';
import type { Registry } from '../sets.js';
import { makeOnce, run, writeFile } from './files.js';

const DEBIAN_SUITES = ['bookworm', 'trixie'];
const DEBIAN_MIRROR = '[arch=amd64 signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian';

/** Runs apt on lists of its own, which needs no root and leaves the system's lists alone. */
function aptGet(state: string, folder: string, ...args: string[]): void {
  const options = [
    `Dir::Etc::sourcelist=${join(state, 'sources.list')}`,
    'Dir::Etc::sourceparts=-',
    `Dir::State::lists=${join(state, 'lists')}`,
    'Dir::State::status=/dev/null',
    `Dir::Cache=${state}`,
  ];
  run(folder, 'apt-get', ...options.flatMap((option) => ['-o', option]), ...args);
}

function aptState(cache: string): string {
  return makeOnce(join(cache, 'apt'), (state) => {
    const lines = DEBIAN_SUITES.flatMap((suite) => ['deb', 'deb-src'].map((type) => `${type} ${DEBIAN_MIRROR} ${suite} main\n`));
    writeFile(join(state, 'sources.list'), lines.join(''));
    mkdirSync(join(state, 'lists', 'partial'), { recursive: true });
    aptGet(state, state, 'update', '--error-on=any');
  });
}

/**
 * Downloads a package, given as `name@version`, and gives the folder that it is unpacked in. None of its code is run,
 * except that pip runs the build script of a source package to learn its version.
 */
export function unpack(registry: Registry, spec: string, cache: string): string {
  return makeOnce(join(cache, registry, spec.replace(/[/:]/g, '_')), (folder) => {
    const archive = () => readdirSync(folder)[0];
    switch (registry) {
      case 'npm':
        run(folder, 'npm', 'pack', '--ignore-scripts', spec);
        run(folder, 'tar', 'xzf', archive(), '--strip-components=1');
        break;
      case 'pypi':
        run(folder, 'pip', 'download', '--no-deps', '--only-binary=:all:', spec.replace('@', '=='));
        run(folder, 'unzip', '-q', archive());
        break;
      case 'pypi-source':
        run(folder, 'pip', 'download', '--no-deps', `--no-binary=${spec.split('@')[0]}`, spec.replace('@', '=='));
        run(folder, 'tar', 'xf', archive(), '--strip-components=1');
        break;
      case 'debian-source':
        aptGet(aptState(cache), folder, 'source', '--download-only', spec.replace('@', '='));
        run(folder, 'tar', 'xf', glob.sync('*.orig.tar.{gz,xz}', { cwd: folder })[0], '--strip-components=1');
        break;
      case 'debian':
        aptGet(aptState(cache), folder, 'download', spec.replace('@', '='));
        run(folder, 'dpkg-deb', '--extract', archive(), '.');
    }
  });
}
