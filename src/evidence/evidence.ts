import type { Discrepancy } from '../compare/relate.js';
import type { DocumentSignals } from './documents.js';
import { type FormSignals, formSignals } from './form.js';
import { type PlaceSignals, placeSignals, RELATION, type Setting } from './place.js';
import { type PolaritySignals, polaritySignals } from './polarity.js';
import { type ValueSignals, valueSignals } from './values.js';
import { type WordingSignals, wordingSignals } from './wording.js';

/**
 * What is known about one pair of statements, as plain numbers, with no verdict. All of it comes from the two documents and
 * their versions, so that adding a third document can't make a conflict less likely.
 */
export interface Evidence {
  value: ValueSignals;
  polarity: PolaritySignals;
  wording: WordingSignals;
  form: FormSignals;
  place: PlaceSignals;
  documents: DocumentSignals;
}

export function gatherEvidence(discrepancy: Discrepancy, setting: Setting, documents: DocumentSignals): Evidence {
  return {
    value: valueSignals(discrepancy),
    polarity: polaritySignals(discrepancy),
    wording: wordingSignals(discrepancy, setting.relation !== RELATION.across),
    form: formSignals(discrepancy),
    place: placeSignals(discrepancy, setting),
    documents,
  };
}
