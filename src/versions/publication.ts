import type { Edition } from './editions.js';
import { compareMarks, type Mark, readMarks, STAGE } from './marks.js';
import { byPlainKey, metadataMarks, startDates } from './metadata-marks.js';
import { marksOfPath } from './paths.js';
import { stageMark } from './stages.js';

const PUBLISHED_STATUS =
  /^\W*(?:published|publish|public|current|final|approved|adopted|accepted|active|released|issued|live|stable|production(?:.ready)?|ga|generally.available|latest|valid|effective|in.(?:force|effect)|gültig|freigegeben)(?:\W*$|\W+(?:on|by|since|\d))/i;
const STATUS_KEY = /(?:status|state|stage|lifecycle|maturity)$/;
const UNPUBLISHED_FLAG = /^(?:is)?(?:draft|preview|beta|prerelease|wip|unpublished)$/;
const PUBLISHED_FLAG = /^(?:is)?(?:publish(?:ed)?|approved|released|final|live|active|current)$/;
/** 2.0.0-SNAPSHOT, 2.0.dev1, 2.0b1. A date or 2.0-LTS is none. */
const PRERELEASE = /\d\.\d+(?:[-.~](?!final|lts|ga\b|stable|release)[a-z]{2}|(?:a|b|rc)\d)/i;
const LABELS_KEY = /^(?:tags|labels)$/;

/** What shows that it is not published. A title's word or a status that the older edition has too says nothing. */
export function draftSign(edition: Edition, older: Edition): string | undefined {
  const isNew = (word: string): boolean => !older.title.marks.some(({ text }) => text === word);
  const mark = stageMark(edition, STAGE.draft) ?? edition.title.marks.find((one) => isDraft(one) && isNew(one.text));
  return mark?.text ?? signInMetadata(edition, older) ?? signInText(edition, older);
}

function signInMetadata(edition: Edition, older: Edition): string | undefined {
  const earlier = byPlainKey(older.document.metadata);
  for (const [key, value] of byPlainKey(edition.document.metadata)) {
    const written = String(value ?? '').trim();
    if (UNPUBLISHED_FLAG.test(key) && /^(?:true|yes)$/i.test(written)) return `${key}: ${written}`;
    if (PUBLISHED_FLAG.test(key) && /^(?:false|no)$/i.test(written)) return `${key}: ${written}`;
    if (LABELS_KEY.test(key) && written.split(',').some(isOnlyDraft)) return `${key} ${written}`;
    if (/^(?:doc|document)?(?:version|release)$/.test(key) && PRERELEASE.test(written)) return `${key} ${written}`;
    const isOwnStatus = STATUS_KEY.test(key) && written !== '' && written !== String(earlier.get(key)).trim();
    if (isOwnStatus && !wasPublished(written)) return `${key} ${written}`;
  }
  return undefined;
}

function signInText({ text }: Edition, older: Edition): string | undefined {
  const statuses = text?.statuses ?? [];
  const own = statuses.find((status) => !older.text?.statuses.includes(status));
  // A revision history still lists the drafts that led to the final text.
  if (own !== undefined && !wasPublished(own) && !wasPublished(statuses[statuses.length - 1])) return `status ${own}`;
  return text?.draftNotice ?? text?.reservations.find((word) => !older.text?.reservations.includes(word));
}

/** The date from which it holds, where that is still to come. */
export function futureDate({ document: { metadata }, path, title, text }: Edition, today: Date): Mark | undefined {
  const now: Mark = { kind: 'date', text: '', rank: [today.getUTCFullYear(), today.getUTCMonth() + 1, today.getUTCDate()] };
  const inText = [text?.effective, ...(text?.starts ?? [])];
  return [...startDates(metadata), ...inText, ...marksOfPath(path), ...title.marks, ...metadataMarks(metadata)].find(
    (mark) => mark?.kind === 'date' && (compareMarks([mark], [now]) ?? 0) > 0,
  );
}

function wasPublished(status: string): boolean {
  return PUBLISHED_STATUS.test(status) || readMarks(status).marks[0]?.rank[0] === STAGE.retired;
}

function isOnlyDraft(label: string): boolean {
  const { stem, marks } = readMarks(label);
  return stem === '' && marks.some(isDraft);
}

function isDraft({ kind, rank }: Mark): boolean {
  return kind === 'stage' && rank[0] === STAGE.draft;
}
