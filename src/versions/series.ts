import type { Corpus } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import { type Edition, kindOf, mannerOf, readTexts } from './editions.js';
import { type Kind, kindMentionedIn, namesSeveral } from './kinds.js';
import type { Mark } from './marks.js';
import { issueDate } from './metadata-marks.js';

/** A document that says what held on one occasion: an invoice, a meeting's minutes, the notes of a release. */
export interface SeriesRecord {
  /** Equal for the records of one series. */
  series: string;
  /** The dates and serial numbers that name its occasion. */
  occasion: string[];
}

/** The digit of "s3" is part of a name. */
const SERIAL =
  /(?<![\p{L}\d])\d+|\d{3,}|\b(?:january|february|march|april|may|june|july|august|september|october|november|december)\b/gu;

/** Each has a date or a number that the other lacks. The draft and the final minutes of one meeting are editions. */
export function areOtherOccasions(a: SeriesRecord | undefined, b: SeriesRecord | undefined): boolean {
  if (!a || !b || a.series !== b.series) return false;
  return a.occasion.some((part) => !b.occasion.includes(part)) && b.occasion.some((part) => !a.occasion.includes(part));
}

/** By document. Differences between records pass the gate, so a record has to show that it is one. */
export function findRecords(corpus: Corpus, editions: Edition[]): Map<number, SeriesRecord> {
  const unlisted = editions.filter(({ configured }) => !configured);
  const candidates = [...groupBy(unlisted, possibleSeries)].filter(([, members]) => members.length > 1);
  readTexts(
    corpus,
    candidates.flatMap(([, members]) => members),
  );
  const records = new Map<number, SeriesRecord>();
  for (const [series, members] of candidates) {
    for (const edition of members) {
      const occasion = occasionOf(edition, corpus);
      if (occasion) records.set(edition.index, { series, occasion });
    }
  }
  return records;
}

function possibleSeries(edition: Edition): string | undefined {
  const { path, title } = edition;
  const kind = kindOf(edition) ?? hintedKind(edition);
  if (kind) return kind === 'standing' ? undefined : kind;
  const isDated = [path.folder, path.file, title].some(({ marks }) => datesOf(marks).length > 0);
  return isDated ? `${path.folder.stem}/${path.file.stem}` : undefined;
}

function hintedKind({ path, title }: Edition): Kind | undefined {
  const inFolder = kindMentionedIn(path.folder.stem.split(' ').at(-1) ?? '');
  return kindMentionedIn(title.stem) ?? kindMentionedIn(path.file.stem) ?? (inFolder === 'standing' ? undefined : inFolder);
}

function occasionOf(edition: Edition, corpus: Corpus): string[] | undefined {
  const { path, title, text, document } = edition;
  const kind = kindOf(edition);
  if (kind === 'release') return [path.file.marks.flatMap((mark) => (mark.kind === 'stage' ? [] : mark.rank)).join('.')];

  const { voice } = mannerOf(edition, corpus);
  const tellsEvents = voice === 'events';
  const isRule = voice === 'rules' || text?.effective !== undefined;
  if (isRule && kind && namesSeveral(title.stem || path.file.stem)) return undefined;
  const isOfItsPeriod = datesOf(title.marks).length > 0 && !text?.updated;
  const ownDates = datesOf([...path.file.marks, ...title.marks]);
  const isCalledOne = kind !== undefined || (!isRule && hintedKind(edition) !== undefined);
  if (!isCalledOne && !tellsEvents && (isRule || !isOfItsPeriod)) return undefined;

  // A dated folder may as well hold a whole site as it was then, so its date counts only where the text bears it out.
  const folderDates = datesOf(path.folder.marks).filter(
    ({ rank: [year] }) => (kind !== undefined && !isRule && text?.dated) || (kind && tellsEvents) || text?.years.includes(year),
  );
  const serials = isCalledOne ? (`${path.file.stem} ${title.stem}`.match(SERIAL) ?? []) : [];
  const named = [...ownDates, ...folderDates]
    .concat(kind ? releasesReportedOn(edition) : [])
    .map(({ rank }) => rank.join('-'))
    .concat(serials);
  if (named.length > 0) return named;
  const issued = kind && !isRule ? (text?.dated ?? issueDate(document.metadata)) : undefined;
  return issued && [issued.rank.join('-')];
}

/** "Test report for 1.2" and "v1.2 test report" tell of a release. "Test report v1.2" is an edition of the report. */
function releasesReportedOn({ title, document }: Edition): Mark[] {
  const written = document.title?.toLowerCase() ?? '';
  return title.marks.filter(({ kind, text }) => {
    const at = written.indexOf(text);
    return (
      kind === 'release' && (/\b(?:for|of|on) /.test(written.slice(0, at)) || /^ \p{L}/u.test(written.slice(at + text.length)))
    );
  });
}

function datesOf(marks: Mark[]): Mark[] {
  return marks.filter(({ kind }) => kind === 'date');
}
