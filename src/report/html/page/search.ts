import type { PageFinding, PageSide, PageText } from '../page-data.js';

type Entry = PageFinding | PageText;

/** A phrase in quotes of any style, or a word. */
const TERM = /["“„«]([^"“”»]+)["“”»]?|\S+/g;

const searchTexts = new Map<Entry, string>();

/** "Größe" finds "grösse", "resume" finds "résumé", and "audit-log" finds "audit log". */
function folded(text: string): string {
  return text
    .replaceAll('->', '→')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .replace(/(?:(?!%)[\p{P}\s−])+/gu, ' ')
    .toUpperCase();
}

function searchText(entry: Entry): string {
  let text = searchTexts.get(entry);
  if (text === undefined) {
    const holders: Pick<PageSide, 'text' | 'context' | 'sources'>[] = 'sides' in entry ? entry.sides : [entry];
    const words = holders.flatMap((holder) => [
      ...[holder.text, holder.context],
      ...holder.sources.flatMap((source) => [source.document, source.heading, source.text]),
    ]);
    const labels =
      'sides' in entry ? [`${entry.kinds.join(' ')} ${entry.change}`, entry.decided?.reason, ...entry.documents] : [];
    text = [entry.id, ...labels, ...words].map((part) => folded(part ?? '')).join('\n');
    searchTexts.set(entry, text);
  }
  return text;
}

/** Every word and quoted phrase must occur: in the title, the text, a heading, a document's name, the reason or the id. */
export function searchTest(search: string): (entry: Entry) => boolean {
  const terms = Array.from(search.matchAll(TERM), ([word, phrase]) => folded(phrase ?? word).trim());
  return (entry) => terms.every((term) => searchText(entry).includes(term));
}
