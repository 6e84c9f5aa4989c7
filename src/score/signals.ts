import { FIT } from '../compare/differences.js';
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
  signals: SignalName[];
}

export const TOPICS: Topic[] = [
  {
    for: 'One value took the place of another, among the same words',
    against: 'The values may not answer to each other, or few words around them agree',
    about: 'value',
    signals: [
      'value.fit',
      'value.sides',
      'value.shorterRun',
      'value.run',
      'value.window',
      'value.clause',
      'value.unanswered',
      'value.standsInOther',
      'value.reordered',
      'value.sameFigures',
      'value.extended',
      'value.changed',
    ],
  },
  {
    for: 'The values are of a kind that people rely on',
    against: 'The numbers may not be amounts or limits',
    about: 'value',
    signals: [
      'value.units',
      'value.sameUnit',
      'value.sameCounted',
      'value.money',
      'value.bounded',
      'value.required',
      'value.requiredVersion',
      'value.contact',
      'value.postal',
      'value.ofFigure',
      'value.underFigure',
      'value.boundSomewhere',
      'value.underBound',
      'value.unitNearby',
      'value.weak',
      'value.ordinal',
      'value.rate',
      'value.unlimited',
      'value.date',
      'value.named',
      'value.spelled',
      'value.ratio',
      'value.afterCopula',
      'value.counting',
      'value.round',
      'value.fiveDigits',
    ],
  },
  {
    for: 'The numbers do not look like labels',
    against: 'The numbers look like labels or references',
    about: 'value',
    reason: 'label',
    signals: [
      'value.afterLabel',
      'value.outline',
      'value.opens',
      'value.bracketed',
      'value.glued',
      'documents.renumbered',
      'documents.numbering',
      'documents.marksALine',
      'value.otherNames',
      'value.digits',
      'value.closes',
      'value.afterName',
      'value.inCode',
      'value.step',
    ],
  },
  {
    for: "The values are not the document's own date or version",
    against: "The values look like the document's own date or version",
    about: 'value',
    reason: 'stamp',
    signals: [
      'documents.inOwnName',
      'documents.afterOwnName',
      'wording.stamps',
      'form.dated',
      'form.datedThere',
      'form.aboutDocument',
      'value.bareDate',
      'value.year',
      'value.version',
    ],
  },
  {
    for: 'A negation, obligation or bound changed, among the same words',
    against: 'No negation, obligation or bound plainly changed',
    about: 'polarity',
    signals: [
      'polarity.negation',
      'polarity.obligation',
      'polarity.bound',
      'polarity.shorterRun',
      'polarity.run',
      'polarity.window',
      'polarity.clause',
      'polarity.strengthGap',
      'polarity.plainModals',
      'polarity.shouted',
      'polarity.fewerWords',
      'polarity.moreWords',
      'polarity.changed',
      'polarity.opposite',
      'polarity.will',
      'polarity.must',
      'polarity.should',
      'polarity.may',
      'polarity.need',
      'polarity.ofOutcome',
    ],
  },
  {
    for: 'The meaning turns round',
    against: 'The negation may only have moved, or belong to a side remark',
    about: 'polarity',
    signals: [
      'polarity.turnsRound',
      'polarity.inMainClause',
      'polarity.sameSubject',
      'polarity.novelty',
      'polarity.madeUpFor',
      'polarity.restated',
      'polarity.inAside',
      'polarity.partial',
      'polarity.alsoPlain',
      'polarity.restriction',
      'polarity.ofVerb',
      'polarity.inCondition',
      'polarity.inLead',
      'polarity.bothNegate',
      'polarity.closes',
      'polarity.isAdded',
      'polarity.exception',
      'polarity.doubled',
    ],
  },
  {
    for: 'The rest of the wording agrees',
    against: 'Much of the other wording differs',
    signals: [
      'wording.similarity',
      'wording.shared',
      'wording.contained',
      'wording.agreeing',
      'wording.distance',
      'place.cosine',
      'place.lessCovered',
      'place.moreCovered',
      'wording.fewer',
      'wording.more',
      'wording.swaps',
      'wording.remarks',
      'wording.edits',
      'wording.sameValues',
    ],
  },
  {
    for: 'They name the same things',
    against: 'They name different things',
    reason: 'parallel',
    signals: [
      'wording.sameKey',
      'wording.subjects',
      'wording.opening',
      'wording.names',
      'wording.code',
      'wording.models',
      'wording.references',
      'wording.oneMould',
      'wording.keyWords',
      'wording.keyValues',
      'documents.ownSubject',
    ],
  },
  {
    for: 'They are a kind of text that states facts',
    against: 'They are short, or are code or an example',
    reason: 'parallel',
    signals: [
      'form.code',
      'form.example',
      'form.underExample',
      'form.leaning',
      'form.symbols',
      'form.unfinished',
      'form.heading',
      'form.row',
      'form.otherKinds',
      'form.setting',
      'form.sentence',
      'form.terms',
      'form.longer',
      'form.capitals',
      'form.rule',
    ],
  },
  {
    for: 'They stand in two versions of one text',
    against: 'They stand in unrelated documents',
    reason: 'parallel',
    signals: ['place.relation', 'documents.overlap'],
  },
  {
    for: 'Their headings, lead-ins and neighbours agree',
    against: 'Their headings, lead-ins or neighbours differ',
    reason: 'parallel',
    signals: [
      'place.heading',
      'place.outerHeadings',
      'place.lead',
      'place.columns',
      'place.follows',
      'place.precedes',
      'place.neighbours',
      'place.inStep',
      'place.leansAlike',
      'place.distance',
      'place.leansElsewhere',
      'place.headingNumbers',
      'place.leadNumbers',
      'place.outerNumbers',
      'documents.standingHeadings',
    ],
  },
  {
    for: 'Such a change, at such a place in a document, is often real',
    against: 'Such a change, at such a place in a document, is often harmless',
    signals: ['documents.fromEdge', 'documents.sameChange'],
  },
  {
    for: 'No other statement fits either of them as well',
    against: 'Other statements fit them as well or better',
    reason: 'parallel',
    signals: [
      'place.sole',
      'place.margin',
      'place.advantage',
      'place.rivalCosine',
      'documents.together',
      'documents.keptNearby',
      'documents.nearSiblings',
      'documents.fewerSiblings',
      'documents.moreSiblings',
    ],
  },
  {
    for: 'Nothing shows the documents to be about different products or owners',
    against: 'The documents seem to be about different products or owners',
    reason: 'parallel',
    signals: [
      'documents.namedAlike',
      'documents.filledAlike',
      'documents.ownNames',
      'documents.ownFolders',
      'documents.ownVersions',
      'documents.titles',
      'documents.generalTitles',
      'documents.titleInTexts',
    ],
  },
];

/** More of these never makes a conflict less likely. That keeps the score sane on pairs unlike any that the fit has seen. */
const RISING: SignalName[] = [
  'value.fit',
  'value.sameUnit',
  'value.sameCounted',
  'value.window',
  'value.clause',
  'polarity.window',
  'polarity.clause',
  'wording.similarity',
  'wording.shared',
  'wording.contained',
  'wording.agreeing',
  'place.cosine',
  'place.lessCovered',
  'place.moreCovered',
  'place.heading',
  'place.lead',
  'place.relation',
  'place.sole',
];
/** More of these never makes one more likely. So a pair that is hopeless without the last four need not wait for them. */
const FALLING: SignalName[] = [
  'wording.subjects',
  'wording.names',
  'wording.models',
  'wording.keyWords',
  'wording.keyValues',
  'documents.namedAlike',
  'documents.filledAlike',
  'documents.ownNames',
  'documents.ownFolders',
];

/** Every signal, in the order of a row. One with a direction of 0 may count either way. */
export const SIGNALS = TOPICS.flatMap(({ signals }, topic) =>
  signals.map((name) => ({ name, topic, direction: Number(RISING.includes(name)) - Number(FALLING.includes(name)) })),
);

const PATHS = SIGNALS.map(({ name }) => name.split('.') as [keyof Evidence, string]);

/** In hundredths, so that a row is the same when it is read back from a file. */
export function rowOf(evidence: Evidence): number[] {
  return PATHS.map(([group, key]) => Math.round(100 * (evidence[group] as Record<string, number>)[key]) / 100);
}

const VALUE_FIT = SIGNALS.findIndex(({ name }) => name === 'value.fit');

export const hasChangedValue = (row: ArrayLike<number>): boolean => row[VALUE_FIT] > FIT.unanswered;
