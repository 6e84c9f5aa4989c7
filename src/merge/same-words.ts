import { isOrdinaryWord, mayOpenWithCapital } from './letter-case.js';
import { isWord, startsSentence } from './pieces.js';
import { isEnglish } from './spellings.js';
import type { Reading, Wording } from './wording.js';

/** Words that open a phrase which may stand at either end of its sentence. */
const OPENS_PHRASE = /^(?:in|on|at|for|during|before|after|when|while|if|unless|until|once|within|with|without|under|by|to)$/;
/** With one of these in the rest of the sentence, a moved phrase might hold for another part of it. */
const JOINS_CLAUSES = /^(?:[,;:]|and|or|but|who|which|if|unless|when|while|because|before|after|until|only|not|no|never|cannot)$/;
const PRECEDES_SUBJECT = /^(?:before|after|when|while|if|until|once)$/;
/** Their ending is no inflection. */
const OWN_WORDS =
  /^(?:news|goods|means|arms|customs|premises|damages|savings|earnings|evening|its|hers|ours|yours|his|has|does|during)$/;

/**
 * Whether two English texts say the same in the same words, give or take articles and a few other function words, a plural or
 * an "-ing", and a phrase that moved between the start and the end of its sentence. In other languages an article or an
 * ending may tell who does what to whom, so they get no such leeway.
 */
export function haveSameWords(a: Wording, b: Wording): boolean {
  const readings = [a.read(), b.read()];
  if (!readings.some(({ pieces }) => isEnglish(pieces))) return false;
  const [first, second] = readings.map(sentencesOf);
  return (
    first.length === second.length &&
    first.every((words, at) => areEqual(words, second[at]) || isMoved(words, second[at]) || isMoved(second[at], words))
  );
}

function sentencesOf(reading: Reading): string[][] {
  const { pieces } = reading;
  const sentences: string[][] = [];
  for (let at = 0; at < pieces.length; ) {
    if (startsSentence(pieces, at)) sentences.push([]);
    const words = sentences[sentences.length - 1];
    const { form, gap, text, typedGap, within } = pieces[at];
    const spelling = reading.spellingAt(at);
    // "5 -3" is not "5 - 3".
    const followsSign = gap === '' && /^[-+]$/.test(pieces[at - 1]?.form ?? '');
    if (followsSign || (gap !== ' ' && gap !== '')) words.push(gap);
    if (within !== 'prose') words.push(`"${typedGap}${text}`);
    else if (spelling && /\d/.test(spelling.meaning)) words.push(spelling.meaning);
    else if (spelling) words.push(...spelling.meaning.split(' '));
    else if (isWord(pieces[at]) && isOrdinaryWord(pieces, at))
      words.push(mayOpenWithCapital(pieces, at) ? form[0].toLowerCase() + form.slice(1) : form);
    else if (form !== '.' || at + 1 === pieces.length || !startsSentence(pieces, at + 1))
      words.push(form === ',' ? form : gap + form);
    at = spelling?.next ?? at + 1;
  }
  return sentences.map((words) => words.map(markNoun).filter((_, at) => !isOptional(words, at)));
}

/** After an article an "-ing" makes a noun of its own: the parking is not the park. Marked, it inflects nothing. */
function markNoun(word: string, at: number, words: string[]): string {
  return word.endsWith('ing') && /^(?:the|an?|your|our|their|its|this|each)$/.test(words[at - 1] ?? '') ? `${word}!` : word;
}

function isOptional(words: string[], at: number): boolean {
  const [before, word, after = ''] = [words[at - 1], words[at], words[at + 1]];
  // The article decides in "only the manager", "a number of" and "in the charge of".
  if (before === 'only' || after === 'number' || (before === 'in' && words[at + 2] === 'of')) return false;
  // "A few" is not "few", and in "plan a or b" the letter is no article.
  if (word === 'a') return /^\p{L}/u.test(after) && !/^(?:few|little|and|or|to|is|in|on|of|with|for)$/.test(after);
  if (word === 'you') return before !== undefined && PRECEDES_SUBJECT.test(before);
  if (word === 'that') return /^(?:sure|ensure|check|note|confirm|verify|so)$/.test(before ?? '');
  return word === 'the' || word === 'an' || word === 'please';
}

function areEqual(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((word, at) => word === b[at] || inflects(word, b[at]) || inflects(b[at], word));
}

/** Not the past tense: what was approved need not be so now. */
function inflects(base: string, word: string): boolean {
  if (base === 'is' && word === 'are') return true;
  if (base === 'have' && word === 'has') return true;
  if (!/^(?=.*[aeiouy])[a-z]{3,}$/.test(base) || OWN_WORDS.test(word)) return false;
  const forms = [`${base}s`, `${base}es`, base.replace(/y$/, 'ies'), `${base.replace(/e$/, '')}ing`, `${base}${base.at(-1)}ing`];
  return forms.includes(word);
}

/** "On the terrace, dogs are allowed" and "Dogs are allowed on the terrace". */
function isMoved(fronted: string[], plain: string[]): boolean {
  if (!OPENS_PHRASE.test(fronted[0] ?? '')) return false;
  const comma = fronted.indexOf(',');
  // Without a comma the phrase may end anywhere, so it is taken to be short.
  return (comma < 0 ? [2, 3, 4] : [comma]).some((end) => {
    const [phrase, rest] = [fronted.slice(0, end), fronted.slice(comma < 0 ? end : end + 1)];
    // In "store the samples taken in the lab", the phrase belongs to "taken".
    const endsOpen = /..(?:ed|en|ing)$/.test(rest.at(-1) ?? '') && !rest.some((word) => /^(?:is|are|be|was|were)$/.test(word));
    return (
      rest.length > 1 && !endsOpen && !rest.some((word) => JOINS_CLAUSES.test(word)) && areEqual([...rest, ...phrase], plain)
    );
  });
}
