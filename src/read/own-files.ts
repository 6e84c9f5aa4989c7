import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CONFIG_FILE, DEFAULT_SETTINGS, type Settings } from '../model/settings.js';
import { PLAN_MARKER, RESTORE_SUFFIX, rememberedOutputs } from '../state/outputs.js';
import { formatOf, kindOf } from './formats.js';
import { isWithin } from './walk.js';

const HEAD_BYTES = 300;
const STANDARD_OUTPUT = 1;
const PLAN_FILES = ['upserts.jsonl', 'updates.jsonl', 'deletes.jsonl', 'checks.jsonl', 'plan.json'];
const SUMMARY = String.raw`[\d,]+ documents?, [\d,]+ chunks?, [\d,]+ distinct`;
const SARIF = String.raw`^\{\s*"\$schema": "[^"]*sarif[^{]*\{[^{]*\{[^{]*\{\s*"name": "dedup"`;
const CODE_QUALITY = String.raw`^\[\s*\{\s*"description": "(?:New [\w-]+ conflict|Maintained versions differ) \(`;

/** How our reports begin, since `dedup report > report.txt` leaves no other trace. */
const REPORT_OPENINGS: Record<string, RegExp> = {
  txt: new RegExp(`^${SUMMARY}`),
  md: new RegExp(`^# [\\w ]+\\r?\\n\\r?\\n${SUMMARY}|^<!-- dedup `),
  html: /^<!doctype html>\r?\n<!-- dedup report -->/,
  csv: /^id,verdict,kind,relation,status,side,/,
  json: new RegExp(String.raw`^\{\s*"schemaVersion": \d+,\s*"summary": |${SARIF}|${CODE_QUALITY}`),
  sarif: new RegExp(SARIF),
};

/** Tells the state, config, baseline and output of dedup from the documents beside them. */
export function ownFileTest(settings: Settings, folder: string): (absolute: string) => boolean {
  const state = resolve(folder, settings.state);
  const paths = new Set([resolve(folder, settings.baseline), ...rememberedOutputs(state)]);
  const names = [CONFIG_FILE, DEFAULT_SETTINGS.baseline, PLAN_MARKER];
  const redirected = redirectedOutput();
  return (absolute) =>
    paths.has(absolute) ||
    names.includes(basename(absolute)) ||
    (isWithin(absolute, state) && (!isWithin(folder, state) || basename(absolute) === 'outputs.json')) ||
    isCollapsed(absolute) ||
    isReport(absolute, redirected);
}

/** A collapsed file has its restore file beside it, and a plan's folder holds a marker. */
function isCollapsed(path: string): boolean {
  if (kindOf(path) !== 'export') return false;
  return (
    existsSync(path + RESTORE_SUFFIX) || (PLAN_FILES.includes(basename(path)) && existsSync(join(dirname(path), PLAN_MARKER)))
  );
}

function redirectedOutput(): string | undefined {
  try {
    return identityOf(STANDARD_OUTPUT);
  } catch {
    return undefined;
  }
}

/**
 * `bigint` matters. A plain stat of a pipe stays in a buffer that Node's realpath reads, which then follows no links,
 * and the next package that is imported through one (as pnpm installs them) comes out empty.
 */
function identityOf(file: number): string {
  const { dev, ino } = fstatSync(file, { bigint: true });
  return `${dev}:${ino}`;
}

function isReport(path: string, redirected: string | undefined): boolean {
  const opening = REPORT_OPENINGS[formatOf(path)];
  if (opening === undefined) return false;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    const size = readSync(file, head);
    if (size > 0) return opening.test(head.toString('latin1', 0, size));
    return identityOf(file) === redirected;
  } catch {
    // Reading it will say what is wrong.
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
