import type { Input, Overview, Skipped } from '../../model/audit.js';
import { DedupError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import type { FoundFiles } from '../../read/find-files.js';
import { NO_INPUT } from '../../state/texts.js';
import { hashText } from '../../text/hash.js';
import { compareText } from '../../text/order.js';
import { codeVersion } from './code-version.js';
import type { Draft, Origin } from './drafts.js';
import type { ReadFile } from './read-files.js';

const MOST_REMOVALS = 200;

/** What went into an audit, and what didn't. */
export interface Intake extends Pick<Overview, 'folder' | 'paths' | 'skipped' | 'otherFiles' | 'warnings'> {
  inputs: Input[];
  origins: Origin[];
  signature: string;
}

export function summariseIntake(files: ReadFile[], found: FoundFiles, settings: Settings): Intake {
  const unrecognised = files.filter(({ reading }) => reading.notAnExport !== undefined);
  const named = unrecognised.find((file) => file.named);
  if (named) throw new DedupError(`${named.path}: ${named.reading.notAnExport}`);

  const ofFiles = files.flatMap(({ path, reading }) => reading.skipped.map((fault): Skipped => ({ document: path, ...fault })));
  const facts = {
    folder: found.folder,
    paths: found.paths,
    inputs: files.map(({ path, kind, hash }): Input => ({ path, kind, hash })),
    skipped: [...found.skipped, ...ofFiles].sort((a, b) => compareText(a.document, b.document)),
    otherFiles: found.otherFiles + unrecognised.length,
    warnings: files.flatMap(({ path, reading }) => reading.warnings.map((warning) => `${path}: ${warning}`)),
  };
  return {
    ...facts,
    origins: files.map(({ path, kind, reading }, input) => ({ path, kind, input, packs: reading.packs })),
    signature: hashText(JSON.stringify([codeVersion(), facts, settings])),
  };
}

export function noDocuments(
  { paths, skipped, otherFiles }: Pick<Intake, 'paths' | 'skipped' | 'otherFiles'>,
  settings: Settings,
): DedupError {
  const where = `No documents in ${paths.join(', ')}`;
  if (skipped.length > 0) {
    const others = skipped.length > 1 ? ` (and ${skipped.length - 1} more)` : '';
    return new DedupError(`${where} could be read. ${skipped[0].document}: ${skipped[0].reason}${others}`);
  }
  const types = 'dedup reads text, Markdown, HTML, PDF, EPUB, office files (DOCX, PPTX, XLSX, ODT) and chunk exports';
  if (otherFiles > 0) return new DedupError(`${where}, only files of other types or without a text field. ${types}.`);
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
