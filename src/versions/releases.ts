import type { Corpus, Statement } from '../model/corpus.js';

const HISTORY =
  /change[-_ ]?log|release[-_ ]?(?:notes|history)|version[-_ ]history|what['’]?s[-_ ]?new|(?:^|[/>] ?)(?:changes|history|(?:old)?news|releases)(?:\.\w+$| >|$)/i;
const SECTION_NUMBER = /^[A-Z]?[\d.]+ (?=\p{L})/u;
const RELEASE = /\d+(?:\.\d+)+/;

/** Whether two statements of a changelog stand under, or are, the headings of different releases. Each says what held then. */
export function areOfOtherReleases(corpus: Corpus, ends: [Statement, Statement]): boolean {
  const [a, b] = ends.map((statement) => releaseOf(corpus, statement));
  return a !== undefined && b !== undefined && a !== b;
}

function releaseOf({ documents }: Corpus, { kind, text, place, headings: above }: Statement): string | undefined {
  const { name, title = '' } = documents[place.documentIndex];
  if (![name, title, place.heading ?? ''].some((words) => HISTORY.test(words))) return undefined;
  const headings = [...above, ...(kind === 'heading' ? [text] : [])];
  return headings.map((heading) => RELEASE.exec(heading.replace(SECTION_NUMBER, ''))?.[0]).findLast(Boolean);
}
