import { existsSync, readFileSync } from 'node:fs';
import { DedupError, messageOf } from '../model/errors.js';
import { CONFIG_FILE, combineSettings, type Settings } from '../model/settings.js';

const FLAGS: (keyof Settings)[] = [
  'chunker',
  'chunkSize',
  'overlap',
  'minLength',
  'threshold',
  'textField',
  'sourceField',
  'scopeField',
  'baseline',
  'failOn',
  'state',
  'fileTimeout',
  'threads',
  'semantic',
  'model',
  'similarityThreshold',
];

/** Flags win over the config, and the config over the defaults. `--exclude` adds to the config's globs. */
export async function resolveSettings(options: Partial<Settings> & { config?: string }): Promise<Settings> {
  const config = await readConfig(options.config);
  const flags = Object.fromEntries(FLAGS.filter((key) => options[key] !== undefined).map((key) => [key, options[key]]));
  const settings = combineSettings(config, flags, { exclude: [...(config.exclude ?? []), ...(options.exclude ?? [])] });
  if (options.overlap && settings.chunker !== 'window') throw new DedupError('--overlap needs --chunker window.');
  return settings;
}

async function readConfig(named: string | undefined): Promise<Partial<Settings>> {
  if (named === undefined && !existsSync(CONFIG_FILE)) return {};
  const path = named ?? CONFIG_FILE;
  const [{ decodeBuffer }, { parseConfig }] = await Promise.all([import('encoding-sniffer'), import('../model/config.js')]);
  let value: unknown;
  try {
    value = JSON.parse(decodeBuffer(readFileSync(path), { defaultEncoding: 'utf-8' }));
  } catch (error) {
    throw new DedupError(`Could not read the config ${path}: ${messageOf(error)}`);
  }
  return parseConfig(value, path);
}
