import { createHash } from 'node:crypto';
import type { Statement } from '../src/model/corpus.js';

/** A shorter statement, such as "Default: 5", is only known together with its heading. */
const SELF_CONTAINED = 50;

const lettersAndDigits = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}✓✔✗✘☐☑]+/gu, '');

/** Names a statement without holding its text. Spacing, case and punctuation don't count, so a mended reader keeps the labels. */
export function checksumOf({ text, place }: Pick<Statement, 'text' | 'place'>): string {
  const words = lettersAndDigits(text);
  const heading = words.length < SELF_CONTAINED ? (place.heading?.split(' > ').at(-1) ?? '') : '';
  return createHash('sha256')
    .update(`${words} ${lettersAndDigits(heading).replace(/\d/g, '')}`)
    .digest('hex')
    .slice(0, 10);
}

/** The same for either order. */
export function checksumOfPair(a: Pick<Statement, 'text' | 'place'>, b: Pick<Statement, 'text' | 'place'>): string {
  return [checksumOf(a), checksumOf(b)].sort().join('-');
}
