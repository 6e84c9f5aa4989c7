import { UNSPACED } from './fold.js';
import type { List, Table } from './language.js';

const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`);

/** "minute(|s) at_least" gives minute, minutes and at_least. */
export function phrasesOf(list: List): string[] {
  return list.split(/\s+/).filter(Boolean).flatMap(expand);
}

/** Each phrase with its meaning, which is empty in a plain list. */
export function entriesOf(table: Table | List): [phrase: string, meaning: string][] {
  return table.split(';').flatMap((row) => {
    const colon = row.indexOf(':');
    const meaning = row.slice(0, Math.max(colon, 0)).trim();
    return phrasesOf(row.slice(colon + 1)).map((phrase): [string, string] => [phrase, meaning]);
  });
}

export function wordsOf(phrase: string): string[] {
  return phrase.split(IS_UNSPACED.test(phrase) ? '' : '_');
}

function expand(pattern: string): string[] {
  const open = pattern.indexOf('(');
  if (open < 0) return [pattern];
  const close = pattern.indexOf(')', open);
  const tails = expand(pattern.slice(close + 1));
  const choices = pattern.slice(open + 1, close).split('|');
  return choices.flatMap((choice) => tails.map((tail) => pattern.slice(0, open) + choice + tail));
}
