import type { Input, Overview, Skipped } from '../../model/audit.js';
import { DedupError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import { isToolFile } from '../../read/file-types.js';
import type { FoundFiles } from '../../read/find-files.js';
import { NO_INPUT } from '../../state/texts.js';
import { globMatcher } from '../../text/globs.js';
import { hashText } from '../../text/hash.js';
import { compareText } from '../../text/order.js';
import { codeVersion } from './code-version.js';
import type { Draft, Origin } from './drafts.js';
import { incompleteExports } from './pages.js';
import type { ReadFile } from './read-files.js';

const MOST_REMOVALS = 200;

/** What went into an audit, and what didn't. */
export interface Intake extends Pick<Overview, 'folder' | 'paths' | 'skipped' | 'otherFiles' | 'warnings'> {
  otherFileNames: string[];
  inputs: Input[];
  origins: Origin[];
  signature: string;
}

export function summariseIntake(files: ReadFile[], found: FoundFiles, settings: Settings): Intake {
  const unrecognised = files.filter(({ reading }) => reading.notAnExport !== undefined);
  const named = unrecognised.find((file) => file.named);
  if (named) throw new DedupError(`${named.path}: ${named.reading.notAnExport}`);

  const isExcluded = globMatcher(settings.exclude);
  const unread = new Set(unrecognised.filter(({ path, reading }) => reading.hasUnreadProse && !isToolFile(path)));
  const skipped = [
    ...found.skipped,
    ...files.flatMap(skipsOf).filter(({ document }) => !isExcluded(document)),
    ...[...unread].map(
      ({ path, reading }): Skipped => ({ document: path, code: 'unsupported', reason: `${reading.notAnExport}` }),
    ),
    ...incompleteExports(files),
  ];
  const otherFileNames = [
    ...found.otherFileNames,
    ...unrecognised.filter((file) => !unread.has(file)).map(({ path }) => path),
    ...files
      .flatMap(({ path, reading }) => reading.otherMembers?.map((member) => `${path}/${member}`) ?? [])
      .filter((name) => !isExcluded(name)),
  ];
  const inputs = files.map(({ path, kind, hash, reading }): Input => ({ path, kind: reading.isTable ? 'document' : kind, hash }));
  const facts = {
    folder: found.folder,
    paths: found.paths,
    inputs,
    skipped: skipped.sort((a, b) => compareText(a.document, b.document)),
    otherFiles: otherFileNames.length,
    otherFileNames: otherFileNames.sort(compareText),
    warnings: files.flatMap(({ path, reading }) => reading.warnings.map((warning) => `${path}: ${warning}`)),
  };
  return {
    ...facts,
    origins: inputs.map(({ path, kind }, input) => ({ path, kind, input, packs: files[input].reading.packs })),
    signature: hashText(JSON.stringify([codeVersion(), facts, settings, files.map(({ key }) => key)])),
  };
}

function skipsOf({ path, reading }: ReadFile): Skipped[] {
  return reading.skipped.map(({ member, ...fault }) => ({
    document: member === undefined ? path : `${path}/${member}`,
    ...fault,
  }));
}

export function noDocuments(
  { paths, skipped, otherFileNames }: Pick<Intake, 'paths' | 'skipped' | 'otherFileNames'>,
  settings: Settings,
): DedupError {
  const where = `No documents in ${paths.join(', ')}`;
  if (skipped.length > 0) {
    const others = skipped.length > 1 ? ` (and ${skipped.length - 1} more)` : '';
    return new DedupError(`${where} could be read. ${skipped[0].document}: ${skipped[0].reason}${others}`);
  }
  const types =
    'dedup reads text, Markdown, HTML, PDF, EPUB, office files, mail, tables and chunk exports, and pictures with --ocr';
  if (otherFileNames.length > 0) return new DedupError(`${where}, only files of other types or without a text field. ${types}.`);
  const left = settings.exclude.length > 0 ? 'empty, excluded, hidden or in .gitignore' : 'empty, hidden or in .gitignore';
  return new DedupError(`${where}: any files there are ${left}.`);
}

export function looseWarnings(drafts: Draft[]): string[] {
  const names = new Set(drafts.filter(({ loose, parts }) => loose && parts[0].input !== NO_INPUT).map(({ name }) => name));
  return [...names].map(
    (name) => `${name}: its records name no source, so each stands alone. Name the field with --source-field.`,
  );
}

export function summariseRemovals(drafts: Draft[]): Overview['removed'] {
  const totals = new Map<string, Overview['removed'][number]>();
  for (const { kind, text, count } of drafts.flatMap(({ parts }) => parts[0].part.removed ?? [])) {
    const total = totals.get(kind + text) ?? { kind, text, count: 0, documents: 0 };
    totals.set(kind + text, { kind, text, count: total.count + count, documents: total.documents + 1 });
  }
  return [...totals.values()].sort((a, b) => b.count - a.count).slice(0, MOST_REMOVALS);
}
