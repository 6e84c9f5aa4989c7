import type { Corpus, Document } from '../model/corpus.js';
import type { OrderedBy } from '../model/findings.js';
import type { Settings } from '../model/settings.js';
import { globMatcher } from '../text/globs.js';
import { type Configured, configuredVersions } from './configured.js';
import { isReleaseNotes, type Kind, kindNamedBy } from './kinds.js';
import { type Manner, readManner } from './manner.js';
import { type Mark, type MarkedName, readMarks } from './marks.js';
import { metadataMarks } from './metadata-marks.js';
import { type MarkedPath, marksOfPath, readPaths } from './paths.js';
import { readSelfDescriptions, type SelfDescription } from './self-description.js';

/** A document that may be one edition of several, with what its name and the config say about that. */
export interface Edition {
  index: number;
  document: Document;
  path: MarkedPath;
  title: MarkedName;
  configured?: Configured;
  isAuthoritative: boolean;
  /** What an earlier audit read of the same statements. Only `readTexts` and `mannerOf` may look, so that it changes no result. */
  remembered?: Impression;
  /** Present once `readTexts` has been asked for it. */
  text?: SelfDescription;
  /** Present once `mannerOf` has been asked for it. */
  manner?: Manner;
  /** Present once `stagesOf` has been asked for them. */
  stages?: Mark[];
  /** Present once `kindOf` has been asked for it, and null for none. */
  kind?: Kind | null;
}

export type VersionSettings = Pick<Settings, 'versions' | 'authoritative'>;

/** What was read of a document's text. It depends on its statements alone. */
export type Impression = Pick<Edition, 'text' | 'manner'>;

/** Keeps impressions from one audit to the next. Both maps are by document. */
export interface ImpressionMemory {
  recall(): Map<number, Impression>;
  keep(impressions: Map<number, Impression>): void;
}

export function readEditions(documents: Document[], settings: VersionSettings, remembered?: Map<number, Impression>): Edition[] {
  const names = documents.map((document) => document.name);
  const configured = configuredVersions(names, settings.versions);
  const isAuthoritative = globMatcher(settings.authoritative);
  return readPaths(names)
    .map((path, index) => ({
      index,
      document: documents[index],
      path,
      title: readMarks(documents[index].title ?? ''),
      configured: configured.get(index),
      isAuthoritative: isAuthoritative(names[index]),
      remembered: remembered?.get(index),
      text: undefined,
      manner: undefined,
      stages: undefined,
      kind: undefined,
    }))
    .filter(({ document }) => !document.loose && document.statementCount > 0);
}

/** Text is on disk, so it is read only for the documents that have a possible partner. */
export function readTexts(corpus: Corpus, editions: Edition[]): void {
  for (const edition of editions) edition.text ??= edition.remembered?.text;
  const unread = editions.filter(({ text }) => !text);
  const descriptions = readSelfDescriptions(
    corpus,
    unread.map(({ index }) => index),
  );
  for (const edition of unread) edition.text = descriptions.get(edition.index);
}

/** It takes more reading than the rest of its text, and most versions are proven without it. */
export function mannerOf(edition: Edition, corpus: Corpus): Manner {
  edition.manner ??= edition.remembered?.manner ?? readManner(corpus, edition.document);
  return edition.manner;
}

/** Those that hold more than was remembered. */
export function newImpressions(editions: Edition[]): Map<number, Impression> {
  const impressions = new Map<number, Impression>();
  for (const { index, remembered = {}, text = remembered.text, manner = remembered.manner } of editions) {
    if (text !== remembered.text || manner !== remembered.manner) impressions.set(index, { text, manner });
  }
  return impressions;
}

export function marksOf(edition: Edition, source: OrderedBy): Mark[] {
  if (source === 'config') return edition.configured ? [edition.configured.mark] : [];
  return source === 'path' ? marksOfPath(edition.path) : metadataMarks(edition.document.metadata);
}

export function kindOf(edition: Edition): Kind | undefined {
  if (edition.kind === undefined) edition.kind = readKind(edition) ?? null;
  return edition.kind ?? undefined;
}

/** By its title, or else its file's name. A file that is only a date, such as terms/2024.md, is named by its folder. */
function readKind({ document, path }: Edition): Kind | undefined {
  if (isReleaseNotes(document.name, document.title)) return 'release';
  return kindNamedBy(document.title ?? '') ?? kindNamedBy(path.file.stem ? path.fileName : path.folder.stem);
}
