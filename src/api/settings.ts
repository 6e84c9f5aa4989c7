import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config } from '../model/config.js';
import { DedupError, messageOf } from '../model/errors.js';
import { CONFIG_FILE, combineSettings, type Settings } from '../model/settings.js';

/** Any key of dedup.config.json, which then wins over the config. */
export interface Options extends Config {
  /** The folder from which paths are resolved and documents named. By default the process's own. */
  cwd?: string;
  /** The config as an object, or its file. By default dedup.config.json, where there is one. */
  config?: Config | string;
}

/** Checks the options that a program gave, and lays them over its config. */
export async function settingsFrom({ cwd, config, ...given }: Options): Promise<Settings> {
  const isEmpty = Object.values(given).every((value) => value === undefined);
  const overrides = isEmpty ? {} : (await import('../model/config.js')).parseConfig(given, 'the options');
  return overrideConfig(await loadConfig(config, cwd), overrides);
}

/** Globs to exclude add to the config's. Everything else replaces it. */
export function overrideConfig(config: Partial<Settings>, overrides: Partial<Settings>): Settings {
  return combineSettings(config, overrides, { exclude: [...(config.exclude ?? []), ...(overrides.exclude ?? [])] });
}

/** The checker of configs is slow to load, so a run without a config goes without it. */
export async function loadConfig(config: Options['config'], cwd = '.'): Promise<Partial<Settings>> {
  if (config === undefined && !existsSync(resolve(cwd, CONFIG_FILE))) return {};
  const { parseConfig } = await import('../model/config.js');
  if (typeof config === 'object') return parseConfig(config);
  const path = config ?? CONFIG_FILE;
  return parseConfig(await readJson(resolve(cwd, path), path), path);
}

async function readJson(path: string, name: string): Promise<unknown> {
  const { decodeBuffer } = await import('encoding-sniffer');
  try {
    return JSON.parse(decodeBuffer(readFileSync(path), { defaultEncoding: 'utf-8' }));
  } catch (error) {
    throw new DedupError(`Could not read the config ${name}: ${messageOf(error)}`);
  }
}
