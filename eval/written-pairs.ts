import { readFileSync } from 'node:fs';
import { isTopicWord, sharedWords, wordsOf } from '../src/language/wording.js';

interface WrittenPair {
  a: string;
  b: string;
  section: string;
}

/** "Wait {5→6} minutes" stands for "Wait 5 minutes" and "Wait 6 minutes". */
export function bothTexts(line: string): [string, string] {
  return [line.replace(/\{([^}]*)→[^}]*\}/g, '$1'), line.replace(/\{[^}]*→([^}]*)\}/g, '$1')];
}

/** The pairs of one file in `written/pairs`, each with the name of its section. */
export function readPairs(file: string): WrittenPair[] {
  const [, ...sections] = readFileSync(`eval/written/pairs/${file}.txt`, 'utf8').split(/^\[(?=[a-z ]+\]$)/m);
  return sections.flatMap((text) => {
    const [name, ...lines] = text.trim().split('\n');
    return lines.map(bothTexts).map(([a, b]) => ({ a, b, section: name.slice(0, -1) }));
  });
}

/** Each first text with the second text of the next pair, as when a sentence gives way to one about something else. */
export function mismatch(pairs: WrittenPair[]): WrittenPair[] {
  const wordsIn = (text: string): string[] => wordsOf(text).filter(isTopicWord);
  const mismatched = pairs.slice(1).map(({ b, section }, at) => ({ a: pairs[at].a, b, section }));
  return mismatched.filter(({ a, b }) => sharedWords(wordsIn(a), wordsIn(b)) < 0.2);
}
