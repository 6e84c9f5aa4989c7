import { existsSync, readFileSync } from 'node:fs';
import type { Config } from '../../model/config.js';
import { decodeText } from '../../read/markup/decode.js';
import { writeAtomically } from '../../state/atomic-file.js';

/** The other keys keep their values and their order. */
export function setInConfig<Key extends keyof Config>(path: string, key: Key, value: Config[Key]): void {
  const config: Config = existsSync(path) ? JSON.parse(decodeText(readFileSync(path))) : {};
  writeAtomically(path, [JSON.stringify({ ...config, [key]: value }, null, 2), '\n']);
}
