import type { Evidence } from '../evidence/evidence.js';
import type { Reason } from '../model/findings.js';

type SignalsOf<Group extends keyof Evidence> = `${Group}.${keyof Evidence[Group] & string}`;
export type SignalName = { [Group in keyof Evidence]: SignalsOf<Group> }[keyof Evidence];

/** Signals that are explained together. */
interface Topic {
  for: string;
  against: string;
  /** It only says something of a pair with that kind of difference. */
  about?: 'value' | 'polarity';
  /** What a pair is filed under when this speaks against it most. Without one, it is reworded. */
  reason?: Reason;
  /** More of these never makes a conflict less likely, and more of those never more likely. The fit may use the rest either way. */
  rising?: SignalName[];
  falling?: SignalName[];
  free?: SignalName[];
}

export const TOPICS: Topic[] = [
  {
    for: 'One value took the place of another, among the same words',
    against: 'No value plainly took the place of another',
    about: 'value',
    rising: ['value.fit', 'value.sides', 'value.shorterRun', 'value.run', 'value.window', 'value.clause'],
    falling: ['value.unanswered', 'value.standsInOther', 'value.sameFigures'],
    free: ['value.changed'],
  },
  {
    for: 'The values are of a kind that people rely on',
    against: 'The numbers may not be amounts or limits',
    about: 'value',
    rising: [
      'value.units',
      'value.sameUnit',
      'value.sameCounted',
      'value.money',
      'value.bounded',
      'value.required',
      'value.requiredVersion',
      'value.contact',
      'value.postal',
    ],
    falling: ['value.weak'],
    free: ['value.ordinal', 'value.rate', 'value.unlimited', 'value.date', 'value.named', 'value.spelled', 'value.ratio'],
  },
  {
    for: 'The numbers do not look like labels',
    against: 'The numbers look like labels or references',
    about: 'value',
    reason: 'label',
    rising: ['value.afterLabel'],
    falling: [
      'value.outline',
      'value.opens',
      'value.bracketed',
      'value.glued',
      'documents.renumbered',
      'documents.numbering',
      'documents.marksALine',
      'value.otherNames',
    ],
    free: ['value.digits', 'value.closes', 'value.afterName', 'value.inCode'],
  },
  {
    for: "The values are not the document's own date or version",
    against: "The values look like the document's own date or version",
    about: 'value',
    reason: 'stamp',
    falling: ['documents.inOwnName', 'documents.afterOwnName', 'wording.stamps', 'form.dated', 'form.aboutDocument'],
    free: ['value.year', 'value.version'],
  },
  {
    for: 'A negation, obligation or bound changed, among the same words',
    against: 'No negation, obligation or bound plainly changed',
    about: 'polarity',
    rising: [
      ...(['polarity.negation', 'polarity.obligation', 'polarity.bound', 'polarity.shorterRun', 'polarity.run'] as const),
      ...(['polarity.window', 'polarity.clause', 'polarity.strengthGap', 'polarity.plainModals', 'polarity.shouted'] as const),
    ],
    falling: ['polarity.fewerWords', 'polarity.moreWords'],
    free: ['polarity.changed', 'polarity.opposite'],
  },
  {
    for: 'The meaning turns round',
    against: 'The negation may only have moved, or belong to a side remark',
    about: 'polarity',
    rising: ['polarity.turnsRound', 'polarity.inMainClause', 'polarity.sameSubject'],
    falling: ['polarity.madeUpFor', 'polarity.restated', 'polarity.inAside'],
    free: ['polarity.ofVerb', 'polarity.inCondition', 'polarity.inLead'],
  },
  {
    for: 'The rest of the wording agrees',
    against: 'Much of the other wording differs',
    rising: [
      'wording.similarity',
      'wording.shared',
      'wording.contained',
      'wording.agreeing',
      'wording.distance',
      'place.cosine',
      'place.lessCovered',
      'place.moreCovered',
    ],
    falling: ['wording.fewer', 'wording.more', 'wording.swaps', 'wording.remarks'],
    free: ['wording.edits', 'wording.sameValues'],
  },
  {
    for: 'They name the same things',
    against: 'They name different things',
    reason: 'parallel',
    rising: ['wording.sameKey'],
    falling: [
      ...(['wording.subjects', 'wording.opening', 'wording.names', 'wording.code', 'wording.models'] as const),
      ...(['wording.references', 'wording.oneMould', 'wording.keyWords', 'wording.keyValues', 'documents.ownSubject'] as const),
    ],
  },
  {
    for: 'They are a kind of text that states facts',
    against: 'They are code, an example, or too short to name their subject',
    reason: 'parallel',
    falling: ['form.code', 'form.example', 'form.underExample', 'form.leaning', 'form.symbols', 'form.unfinished'],
    free: ['form.heading', 'form.row', 'form.otherKinds', 'form.setting', 'form.sentence', 'form.terms'],
  },
  {
    for: 'They stand in two versions of one document',
    against: 'They stand in unrelated documents',
    reason: 'parallel',
    rising: ['place.relation', 'documents.overlap'],
  },
  {
    for: 'Their headings, lead-ins and neighbours agree',
    against: 'Their headings, lead-ins or neighbours differ',
    reason: 'parallel',
    rising: [
      'place.heading',
      'place.outerHeadings',
      'place.lead',
      'place.columns',
      'place.follows',
      'place.precedes',
      'place.neighbours',
    ],
    falling: ['place.distance', 'place.leansElsewhere'],
  },
  {
    for: 'Such a change, at such a place in a document, is often real',
    against: 'Such a change, at such a place in a document, is often harmless',
    rising: ['documents.fromEdge'],
    free: ['documents.sameChange'],
  },
  {
    for: 'No other statement fits either of them as well',
    against: 'Other statements fit them as well or better',
    reason: 'parallel',
    rising: ['place.sole', 'place.margin', 'place.advantage'],
    falling: ['place.rivalCosine', 'documents.together'],
    free: ['documents.fewerSiblings', 'documents.moreSiblings'],
  },
  {
    for: 'Nothing shows the documents to be about different products or owners',
    against: 'The documents seem to be about different products or owners',
    reason: 'parallel',
    falling: ['documents.namedAlike', 'documents.filledAlike', 'documents.ownNames', 'documents.ownFolders'],
    free: ['documents.titles'],
  },
];

/** Every signal, in the order of a row. */
export const SIGNALS = TOPICS.flatMap(({ rising = [], falling = [], free = [] }, topic) =>
  [rising, falling, free].flatMap((names, list) => names.map((name) => ({ name, topic, direction: [1, -1, 0][list] }))),
);

const PATHS = SIGNALS.map(({ name }) => name.split('.') as [keyof Evidence, string]);

/** In hundredths, so that a row is the same when it is read back from a file. */
export function rowOf(evidence: Evidence): number[] {
  return PATHS.map(([group, key]) => Math.round(100 * (evidence[group] as Record<string, number>)[key]) / 100);
}
