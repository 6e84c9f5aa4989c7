import type { Edition } from './editions.js';
import { compareMarks, type Mark, readMarks, STAGE } from './marks.js';
import { effectiveDate, metadataMarks, metadataValue } from './metadata-marks.js';
import { marksOfPath } from './paths.js';

const PUBLISHED_STATUS =
  /^(?:published|publish|public|current|final|approved|adopted|accepted|active|released|live|stable|latest|valid|effective|in.(?:force|effect)|gültig|freigegeben)$/i;

/**
 * The stage words of a path that are surely marks: a folder of their own, or the end of a name. At its start
 * (old-terms, new-york) a word counts only where the title gives the name without it.
 */
export function sureStages({ document, path, title }: Edition): Mark[] {
  const names = [...document.name.split(/[/\\]/).slice(0, -1), path.fileName];
  const titleWords = title.stem.split(' ');
  return names.flatMap((name) => {
    const { stem, marks } = readMarks(name);
    return marks.filter(({ kind, text }) => {
      if (kind !== 'stage') return false;
      if (stem === '' || text === 'versioned') return true;
      if (isPartOfTitle(text, document.title)) return false;
      const rest = name.slice(name.toLowerCase().lastIndexOf(text) + text.length);
      return readMarks(rest).stem === '' || stem.split(' ').every((word) => titleWords.includes(word));
    });
  });
}

/** The other stage words, which belong to the document's name. */
export function lookalikeStages(edition: Edition): string[] {
  const sure = sureStages(edition).map(({ text }) => text);
  return marksOfPath(edition.path).flatMap(({ kind, text }) => (kind === 'stage' && !sure.includes(text) ? [text] : []));
}

/** "New York office", but not "Terms (old)", "Terms – draft" or "DRAFT Terms". */
export function isPartOfTitle(word: string, title = ''): boolean {
  const holds = (phrase: string): boolean => readMarks(phrase).marks.some(({ text }) => text === word);
  const isStressed = title.includes(word.toUpperCase()) && title !== title.toUpperCase();
  return !isStressed && title.split(/[:|()[\],–—]| - /).some((phrase) => holds(phrase) && readMarks(phrase).stem !== '');
}

/** From the path, the title and the metadata. */
export function stagesOf(edition: Edition): Mark[] {
  const { title, document } = edition;
  const inTitle = title.marks.filter(({ text }) => !isPartOfTitle(text, document.title));
  return [...sureStages(edition), ...inTitle, ...metadataMarks(document.metadata)].filter(({ kind }) => kind === 'stage');
}

export function stageMark(edition: Edition, stage: number): Mark | undefined {
  return stagesOf(edition).find(({ rank }) => rank[0] === stage);
}

/** What shows that it is not published. A title's word or a status that the older edition has too says nothing. */
export function draftSign(edition: Edition, older?: Edition): string | undefined {
  const { document, title, text } = edition;
  const field = (key: string, { metadata } = document): string => String(metadataValue(metadata, key) ?? '').trim();
  const isNew = (word: string): boolean => older !== undefined && !older.title.marks.some((mark) => mark.text === word);
  const mark = stageMark(edition, STAGE.draft) ?? title.marks.find((one) => isDraft(one) && isNew(one.text));
  if (mark) return mark.text;
  if (/^(?:true|yes)$/i.test(field('draft'))) return 'draft: true';
  if (/^(?:false|no)$/i.test(field('published'))) return 'published: false';
  for (const key of ['status', 'state', 'stage']) {
    const status = field(key);
    const isKnown = status === '' || PUBLISHED_STATUS.test(status) || readMarks(status).marks[0]?.rank[0] === STAGE.retired;
    if (!isKnown && older && status !== field(key, older.document)) return `${key} ${status}`;
  }
  return text?.draftNotice;
}

/** The date from which it holds, where that is still to come. */
export function futureDate({ document, path, title, text }: Edition, today: Date): Mark | undefined {
  const now: Mark = { kind: 'date', text: '', rank: [today.getUTCFullYear(), today.getUTCMonth() + 1, today.getUTCDate()] };
  const marks = [effectiveDate(document.metadata), text?.effective, ...marksOfPath(path), ...title.marks];
  return [...marks, ...metadataMarks(document.metadata)].find(
    (mark) => mark?.kind === 'date' && (compareMarks([mark], [now]) ?? 0) > 0,
  );
}

function isDraft({ kind, rank }: Mark): boolean {
  return kind === 'stage' && rank[0] === STAGE.draft;
}
