import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { DedupError } from '../../model/errors.js';

const ENGINE = 'tesseract.js';
const LANGUAGE = '@tesseract.js-data/eng';

const require = createRequire(import.meta.url);

export interface Peers {
  /** The engine's module. */
  engine: string;
  /** With this folder given, the engine downloads nothing. */
  languageFolder: string;
  versions: string;
}

/** Throws, with the command that installs them, where the optional packages are missing. */
export function findPeers(): Peers {
  try {
    const manifests = [ENGINE, LANGUAGE].map((name) => require.resolve(`${name}/package.json`));
    return {
      engine: require.resolve(ENGINE),
      languageFolder: join(dirname(manifests[1]), '4.0.0_best_int'),
      versions: manifests.map((path) => require(path).version).join(' '),
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    throw new DedupError(
      `--ocr needs two optional packages. Install them beside dedup-audit: npm install ${ENGINE}@7 ${LANGUAGE}@1`,
    );
  }
}
