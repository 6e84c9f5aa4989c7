import type { Language, Phrases } from '../language.js';
import { english } from './english.js';

const NO_PHRASES = Object.fromEntries(Object.keys(english.phrases).map((category) => [category, ''])) as unknown as Phrases;

/**
 * Any other language, in which only digits and symbols are understood. The function words of neighbouring languages keep
 * their texts from being read as Spanish, German or English.
 */
export const unknown: Language = {
  decimalMark: ',',
  phrases: {
    ...NO_PHRASES,
    filler: `il lo la le gli di del della delle dei degli dell nel nella nell al alla all dal dalla sul sulla che per con non sono è ed un una
      uno essere questo questa più deve può ogni dopo entro si da in e i a
      de het een van en is zijn wordt worden niet voor met op te dat die bij naar uit moet kan binnen geen
      och att är det som för på av inte med till ska den ett og er ikke til af skal har
      w z na nie się jest do że oraz przez należy lub od po dla je se ve pro nebo
      ja on ei tai että ole és az nem egy hogy bir için bu ile değil și în cu nu pentru este yang dan untuk tidak dengan els amb`,
  },
  endings: '',
  opposites: '',
  synonyms: '',
};
