import { LISTED_SOURCES, type RepeatedText, type Source } from '../../model/findings.js';
import { startOf } from '../marked-text.js';
import type { Selection } from '../selection.js';
import type { PageText, PageTexts, TopTexts } from './page-data.js';
import { pageSource } from './page-findings.js';

/** The report's own most frequent texts come in full. Those that only a document or an owner lists come in brief. */
const IN_FULL = { length: 5000, sources: LISTED_SOURCES };
const IN_BRIEF = { length: 300, sources: 3 };
/** Past these many places, the page counts a document's texts and gives the command that lists them. */
const PLACES_CARRIED = 20_000;

/** The most frequent texts, also of each document and owner, so that a filter shows what `--document` or `--owner` would. */
export function pageTexts(selection: Selection, list: 'repeated' | 'passages'): PageTexts {
  const { audit, isWanted, options } = selection;
  const texts: PageText[] = [];
  const whole: TopTexts = { total: 0, top: [] };
  const [byDocument, byOwner] = [new Map<string, TopTexts>(), new Map<string, TopTexts>()];
  let room = PLACES_CARRIED;

  /** Counts the next text, and says whether it is among the top ones. */
  const enter = (tops: TopTexts): boolean => {
    const isTop = ++tops.total <= options.top && (tops === whole || room-- > 0);
    if (isTop) tops.top.push(texts.length);
    return isTop;
  };
  const enterEach = (groups: Map<string, TopTexts>, sources: Source[], namesOf: (source: Source) => string[]): Source[] => {
    const firstSources = new Map(
      sources.toReversed().flatMap((source) => namesOf(source).map((name) => [name, source] as const)),
    );
    return [...firstSources].reverse().flatMap(([name, source]) => {
      const tops = groups.get(name) ?? { total: 0, top: [] };
      groups.set(name, tops);
      return enter(tops) ? [source] : [];
    });
  };

  const isListed = selection.allows('repeated') && options.top > 0;
  for (const text of isListed ? audit[list]({ document: isWanted, allSources: true }) : []) {
    const wanted = isWanted ? text.sources.filter(({ document }) => isWanted(document)) : text.sources;
    const isTop = enter(whole);
    const needed = [
      ...enterEach(byDocument, wanted, ({ document }) => [document]),
      ...enterEach(byOwner, wanted, ({ document }) => selection.owners.get(document) ?? []),
    ];
    if (isTop || needed.length > 0) texts.push(pageText(text, wanted, needed, isTop ? IN_FULL : IN_BRIEF));
  }
  return { texts, whole, byDocument: [...byDocument], byOwner: [...byOwner] };
}

function pageText(repeated: RepeatedText, wanted: Source[], needed: Source[], extent: typeof IN_FULL): PageText {
  const { id, text, count, documents, sources } = repeated;
  const first = [...new Set([...wanted.slice(0, extent.sources), ...sources.slice(0, extent.sources)])].slice(0, extent.sources);
  return {
    id,
    text: startOf(text, extent.length),
    count,
    documents,
    sources: [...new Set([...first, ...needed])].map(pageSource),
  };
}
