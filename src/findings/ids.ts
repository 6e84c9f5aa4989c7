import { hashText } from '../text/hash.js';

/** From what the sides say and what they are about, never from where they stand. */
export function idOf(verdict: string, texts: string[], subject = ''): string {
  return hashText([verdict, subject, ...texts.map((text) => text.toLowerCase()).sort()].join('\n'));
}
