import { loadConfig, overrideConfig } from '../api/settings.js';
import { DedupError } from '../model/errors.js';
import type { Settings } from '../model/settings.js';

const FLAGS: (keyof Settings)[] = [
  'chunker',
  'chunkSize',
  'overlap',
  'minLength',
  'threshold',
  'minConfidence',
  'exclude',
  'encoding',
  'ocr',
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

/** Flags win over the config, and the config over the defaults. */
export async function resolveSettings(options: Partial<Settings> & { config?: string }): Promise<Settings> {
  const flags = Object.fromEntries(FLAGS.filter((key) => options[key] !== undefined).map((key) => [key, options[key]]));
  const settings = overrideConfig(await loadConfig(options.config), flags);
  if (options.overlap && settings.chunker !== 'window') throw new DedupError('--overlap needs --chunker window.');
  return settings;
}
