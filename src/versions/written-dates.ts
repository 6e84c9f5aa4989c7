import { type Mark, readMarks } from './marks.js';

const monthsIn = (language: string): string[] => {
  const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)).toLowerCase());
};

let englishMonths: Map<string, string> | undefined;

export const mayHoldDate = (text: string): boolean => /\d{4}/.test(text);

/** The dates in a line of prose: "March 1st, 2024", "1. März 2024", "1 de marzo de 2024". */
export function datesIn(text: string): Mark[] {
  if (!mayHoldDate(text)) return [];
  if (!englishMonths) {
    const english = monthsIn('en');
    englishMonths = new Map(['de', 'fr', 'es', 'pt'].flatMap((one) => monthsIn(one).map((name, at) => [name, english[at]])));
  }
  const plain = text
    .toLowerCase()
    .replace(/(?<=\d)(?:st|nd|rd|th|er|\.(?= \p{L}))(?!\p{L})|,| de(?= )/gu, '')
    .replace(/\p{L}+/gu, (word) => englishMonths?.get(word) ?? word)
    .replaceAll('/', '-');
  return readMarks(plain).marks.filter(({ kind }) => kind === 'date');
}
