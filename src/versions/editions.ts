import type { Document } from '../model/corpus.js';
import type { OrderedBy } from '../model/findings.js';
import { type Configured, configuredVersions } from './configured.js';
import type { Mark } from './marks.js';
import { metadataMarks } from './metadata-marks.js';
import { type MarkedPath, marksOfPath, readPaths } from './paths.js';

/** A document, with what its name and the config say about its version. */
export interface Edition {
  index: number;
  document: Document;
  path: MarkedPath;
  configured?: Configured;
}

/** In the file's name, or in the name of a folder whose files are only numbered. */
const SERIES =
  /(?<![a-z])(?:release[-_ ]?notes?|relnotes|change[-_ ]?logs?|what'?s[-_ ]?new|(?:migration|upgrade)[-_ ]guide|minutes|newsletters?|release(?=-\d+-\d))(?:[^/]*|\/v?\d[^/]*)$/i;

export function readEditions(documents: Document[], configuredLists: string[][]): Edition[] {
  const names = documents.map((document) => document.name);
  const configured = configuredVersions(names, configuredLists);
  return readPaths(names)
    .map((path, index) => ({ index, document: documents[index], path, configured: configured.get(index) }))
    .filter(({ document }) => !document.loose && document.statementCount > 0);
}

export function marksOf(edition: Edition, source: OrderedBy): Mark[] {
  if (source === 'config') return edition.configured ? [edition.configured.mark] : [];
  return source === 'path' ? marksOfPath(edition.path) : metadataMarks(edition.document.metadata);
}

/** Each release has its own notes and each meeting its own minutes: the later ones replace nothing. */
export function areInstalments(a: Edition, b: Edition): boolean {
  const [numbersA, numbersB] = [a, b].map(({ path }) =>
    path.file.marks.flatMap(({ kind, rank }) => (kind === 'stage' ? [] : rank)).join(),
  );
  if (numbersA === '' || numbersB === '' || numbersA === numbersB) return false;
  return isInSeries(a.document);
}

/** Release notes, minutes and the like, which say what held at one time. */
export function isInSeries({ name, title = '' }: Document): boolean {
  return SERIES.test(name.split('/').slice(-2).join('/')) || /^(?:change ?log|release notes)\b/i.test(title);
}
