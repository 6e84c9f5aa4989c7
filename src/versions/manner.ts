import type { Corpus, Document, Statement } from '../model/corpus.js';
import { isStamp, sampleOf, wholeWords } from './self-description.js';

/** How a document speaks, going by a sample of its statements. */
export interface Manner {
  /** Whether it mostly says what holds, or mostly what happened. Neither, for a table or in an unknown language. */
  voice?: 'rules' | 'events';
  /** Most of its figures stand in rules. A bank statement has rules too, but its balance is none. */
  hasFiguresInRules: boolean;
}

/** Four or more. */
const SEVERAL_WORDS = /^(?:[^ ]* ){3}/;
/** Of its sentences. Most sentences of any text are neither. */
const LEAST_IN_VOICE = 0.25;

const RULE = wholeWords(
  'must|shall|may(?! \\d)|should|can|cannot|you|within|up to|at (?:least|most)|every|each|always|never|' +
    '(?:is|are) (?:not )?(?:\\w+ed|paid|kept|sent|given)|(?:per|an?) (?:hour|day|night|week|month|year)|' +
    'costs?|takes|lasts|applies|expires?|requires?|receives?|' +
    'muss|müssen|darf|dürfen|kann|können|innerhalb|doit|doivent|peut|peuvent|debe|deben|puede|pueden|deve|devem|pode|podem',
);
const PAST = wholeWords(
  'was|were|had|did|rose|fell|grew|took|went|came|ran|began|wurden?|waren|betrug|hatten?|était|été|fue|fueron|foi|foram',
);
/** "The team closed 12 tickets", but not "approved vendors". */
const PAST_VERB =
  /\p{L} (?:\p{Ll}{2,}[^e\s]ed|agreed|met|made|found|held|spent|sold|won|lost) (?:(?:by|to|from|at|for) )?(?:\W?\d|(?:the|an?|that|our|its|no)\b)/u;

export function readManner(corpus: Corpus, document: Document): Manner {
  const statements = [...corpus.load(sampleOf(document)).values()];
  const figures = statements.filter(({ kind, text }) => kind !== 'heading' && /\d/.test(text) && !isStamp(text));
  return {
    voice: voiceOf(statements),
    hasFiguresInRules: figures.length === 0 || 2 * figures.filter(({ text }) => RULE.test(text)).length > figures.length,
  };
}

function voiceOf(statements: Statement[]): Manner['voice'] {
  const sentences = statements.filter(({ kind, text }) => kind !== 'heading' && kind !== 'code' && SEVERAL_WORDS.test(text));
  const voices = sentences.map(({ text }) => voiceOfSentence(text));
  const events = voices.filter((voice) => voice === 'events').length;
  const rules = voices.filter((voice) => voice === 'rules').length;
  const least = LEAST_IN_VOICE * sentences.length;
  if (events > rules && events >= least) return 'events';
  return rules > 2 * events && rules >= least ? 'rules' : undefined;
}

function voiceOfSentence(text: string): Manner['voice'] {
  if (PAST.test(text)) return 'events';
  if (RULE.test(text)) return 'rules';
  return PAST_VERB.test(text) ? 'events' : undefined;
}
