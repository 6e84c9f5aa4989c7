import type { Edition } from './editions.js';
import { kindNamedBy } from './kinds.js';
import { type Mark, STAGE } from './marks.js';
import { metadataValue } from './metadata-marks.js';
import { namesRegion } from './regions.js';
import { isPartOfTitle, lookalikeStages, stageMark } from './stages.js';

/** Words that say where a file is kept, or that join others, and never what or whom it is for. */
const NEUTRAL = new Set(
  (
    'doc docs document documents documentation content pages files site www help wiki kb handbook drive shared downloads export ' +
    'exports policy policies legal guide guides manual manuals reference index readme pdf html md the an and of for to on in our s'
  ).split(' '),
);
const SUBJECT_FIELDS = (
  'region country market jurisdiction state city site location locale language lang audience customer client account ' +
  'brand entity company product model plan tier platform os'
).split(' ');

/** The year of a "2019 Tourer owner's manual" is the car's. */
const MANUAL_OF_A_MODEL = /\b(?:owner|operator|service|repair|workshop|parts)(?:['’]?s['’]?)? (?:manual|guide|handbook)/i;

interface Setting {
  /** They stand in two copies of one tree, where pages are moved and retitled. */
  isInSnapshots?: boolean;
  /** That tree was reorganised, so that their folders' names say nothing. */
  isMoved?: boolean;
}

type Difference = [onlyOlder: string[], onlyNewer: string[]];

/**
 * The words that may make two documents siblings, such as "uk / us". It is undefined only in the cases that are known
 * to be one document.
 */
export function siblingWords(older: Edition, newer: Edition, { isInSnapshots, isMoved }: Setting = {}): string | undefined {
  const inNewerTitle = titleWords(newer);
  const inTitles = new Set(titleWords(older).filter((word) => inNewerTitle.includes(word)));
  const telling = (words: string[]): string[] => words.filter((word) => !inTitles.has(word));
  const folders = difference(older, newer, (edition) => telling(wordsOf(edition.path.folder.stem)), pathWords);
  const files = difference(older, newer, (edition) => telling(fileWords(edition)), pathWords);
  const titles: Difference = older.title.stem && newer.title.stem ? difference(older, newer, titleWords) : [[], []];
  const paths: Difference = [folders[0].concat(files[0]), folders[1].concat(files[1])];

  // In a title, "US" is a country and "us" is not.
  const written = `${older.document.title} ${newer.document.title}`.split(/\P{L}+/u);
  const mayBeRegion = (word: string): boolean => word.length > 2 || written.includes(word.toUpperCase());
  const inTitle: Difference = [titles[0].filter(mayBeRegion), titles[1].filter(mayBeRegion)];
  const regional = [paths, inTitle].find((words) => words.some(namesRegion));
  if (regional) return name(regional);
  const isSamePath = isEmpty(paths);
  if (isSwapped(titles) && !(isSamePath && isInSnapshots)) return name(titles);
  const subjects = isInSnapshots ? undefined : otherSubjects(older, newer);
  if (subjects) return name(subjects);
  if (isSamePath) return undefined;

  const isRetired = stageMark(older, STAGE.retired) !== undefined;
  const saysItIsReplaced = /^(?:superseded|replaced)$/i.test(String(metadataValue(older.document.metadata, 'status')));
  const isOneDocument =
    (newer.isAuthoritative && !older.isAuthoritative && !isSwapped(files)) ||
    (saysItIsReplaced && isEmpty(folders)) ||
    (isRetired && paths[0].length === 0) ||
    (isInSnapshots && (isMoved || !isSwapped(folders)) && !isSwapped(files));
  return isOneDocument ? undefined : name(paths);
}

function difference(older: Edition, newer: Edition, own: (edition: Edition) => string[], other = own): Difference {
  const only = (a: Edition, b: Edition): string[] => {
    const others = other(b);
    return own(a).filter((word) => !others.includes(word));
  };
  return [only(older, newer), only(newer, older)];
}

function otherSubjects(older: Edition, newer: Edition): Difference | undefined {
  for (const field of SUBJECT_FIELDS) {
    const [a, b] = [older, newer].map(({ document }) => JSON.stringify(metadataValue(document.metadata, field))?.toLowerCase());
    if (a && b && a !== b) return [[field, a], [b]];
  }
  const addressees = difference(older, newer, ({ text }) => text?.addressees ?? []);
  return isSwapped(addressees) ? addressees : undefined;
}

const wordsOf = (stem: string): string[] => stem.split(' ').filter((word) => word !== '' && !NEUTRAL.has(word));
const fileWords = (edition: Edition): string[] => [...wordsOf(edition.path.file.stem), ...lookalikeStages(edition)];
const pathWords = (edition: Edition): string[] => [...wordsOf(edition.path.folder.stem), ...fileWords(edition)];
const isEmpty = (words: Difference): boolean => words.flat().length === 0;
const isSwapped = (words: Difference): boolean => words.every((own) => own.length > 0);
const name = (words: Difference): string => words.flatMap((own) => (own.length > 0 ? [own.join(' ')] : [])).join(' / ');

export function titleWords({ title, document }: Edition): string[] {
  const { title: written = '' } = document;
  const isName = (mark: Mark): boolean => (mark.kind === 'stage' ? isPartOfTitle(mark.text, written) : namesModel(mark, written));
  return [...wordsOf(title.stem), ...title.marks.filter(isName).map(({ text }) => text)];
}

/** A number that the title's next word depends on: "V8 engine", "Pump 2020 manual". Not "2020 handbook" or "Orbit 2.0 manual". */
function namesModel({ kind, text }: Mark, title: string): boolean {
  const start = title.toLowerCase().indexOf(text);
  if (!/^ \p{L}/u.test(title.slice(start + text.length))) return false;
  if (kind !== 'date') return kindNamedBy(title) !== 'standing';
  return /^\d{4}$/.test(text) && (/\p{L} $/u.test(title.slice(0, start)) || MANUAL_OF_A_MODEL.test(title));
}
