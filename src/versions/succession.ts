import type { VersionDoubt } from '../model/audit.js';
import type { Corpus } from '../model/corpus.js';
import type { OrderedBy } from '../model/findings.js';
import { breakBetween } from './continuity.js';
import { type Edition, kindOf, mannerOf } from './editions.js';
import { orderSigns } from './later.js';
import { BY_AUTHORITATIVE } from './order.js';
import { marksOfPath } from './paths.js';
import { draftSign, futureDate } from './publication.js';
import { areOtherOccasions, type SeriesRecord } from './series.js';
import { siblingWords } from './siblings.js';
import type { Snapshots } from './snapshots.js';
import { areStandingTexts } from './standing-text.js';

export interface Proof {
  orderedBy: OrderedBy;
  /** In a phrase: "v3 < v4 in the paths". */
  evidence: string;
}

/** Something makes one document look like the later edition of another, and this is why that is no proof. */
export type Doubt = Pick<VersionDoubt, 'why' | 'isPending'>;

export interface Background {
  corpus: Corpus;
  records: Map<number, SeriesRecord>;
  snapshots: Snapshots;
  today: Date;
}

const AUTHORITATIVE: Proof = { orderedBy: 'config', evidence: BY_AUTHORITATIVE };

/** Whether `newer` is a published, later edition of the same document as `older`. Undefined where nothing suggests it. */
export function proveSuccession(older: Edition, newer: Edition, background: Background): Proof | Doubt | undefined {
  const { corpus, records, snapshots, today } = background;
  if (older.isAuthoritative && !newer.isAuthoritative) return undefined;
  if (areOtherOccasions(records.get(older.index), records.get(newer.index))) return undefined;
  const isDeclaredLive = newer.isAuthoritative && !older.isAuthoritative;
  if (older.configured && older.configured.key === newer.configured?.key) {
    const [from, to] = [older.configured.mark, newer.configured.mark];
    if (from.rank[0] < to.rank[0]) return { orderedBy: 'config', evidence: `${from.text} < ${to.text} in the config` };
    if (isDeclaredLive) return AUTHORITATIVE;
    if (from.rank[0] > to.rank[0]) return undefined;
  }

  const signs = orderSigns(older, newer);
  const [agreeing, contrary] = [true, false].map((wanted) => signs.filter(({ agrees }) => agrees === wanted));
  if (agreeing.length === 0 && !isDeclaredLive) return undefined;
  const isInSnapshots = snapshots.areOfOneTree(older, newer);
  const words = siblingWords(older, newer, { isInSnapshots, isMoved: snapshots.isReorganised(older, newer) });
  if (words) return { why: `they may be about different things (${words})` };
  if (isDeclaredLive) return AUTHORITATIVE;
  if (contrary.length > 0) return { why: `the evidence disagrees: ${agreeing[0].phrase}, but ${contrary[0].phrase}` };

  const draft = draftSign(newer, older);
  if (draft) return { why: `the later one is not published (${draft})` };
  const start = futureDate(newer, today);
  if (start) return { why: `the later one is not yet in force (${start.text})`, isPending: true };

  const best = agreeing.find(({ strength }) => strength !== 'hint');
  if (!best) return { why: `a word does not prove which is later (${agreeing[0].phrase})` };
  const isOneOccasion = records.has(older.index) && records.has(newer.index);
  const isEdition =
    agreeing.some(({ strength }) => strength === 'edition') && (isOneOccasion || !looksLikeRecords(older, newer, corpus));
  if (!isEdition && !areStandingTexts(older, newer, corpus) && !snapshots.areOfStandingTexts(older, newer)) {
    return { why: `they may be records that each stay true (${best.phrase})` };
  }
  const why = isInSnapshots ? undefined : breakBetween(older, newer, corpus);
  return why ? { why } : { orderedBy: best.source, evidence: best.phrase };
}

/** Last year's figures are moved to archive/ as readily as last year's rules. */
function looksLikeRecords(older: Edition, newer: Edition, corpus: Corpus): boolean {
  const isNumbered = [older, newer].every(({ path }) =>
    marksOfPath(path).some(({ kind }) => kind === 'release' || kind === 'revision'),
  );
  const isRecord = (edition: Edition): boolean => {
    const kind = kindOf(edition);
    return kind ? kind !== 'standing' && kind !== 'release' : mannerOf(edition, corpus).voice === 'events';
  };
  return !isNumbered && [older, newer].some(isRecord);
}
