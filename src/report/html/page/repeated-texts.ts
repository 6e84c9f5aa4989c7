import { counted, figure, shellWord, shortId, shownOf, TITLES } from '../../phrases.js';
import type { PageText, PageTexts, TopTexts } from '../page-data.js';
import { OVERVIEW, sourceItem } from './content.js';
import { type Child, element, foldedList, meter } from './dom.js';
import type { Filters } from './filters.js';
import { TEXT_MEANINGS } from './glossary.js';
import { searchTest } from './search.js';

const TEXTS_AT_FIRST = 3;

function textRow({ id, text, count, documents, sources }: PageText, most: number, chosen: string): HTMLElement {
  const summary = element(
    'summary',
    '',
    element('span', 'copies', element('strong', '', `${figure(count)}×`), meter(count / most)),
    element('span', { class: 'text', dir: 'auto' }, text),
    element('span', 'documents', counted(documents, 'document')),
  );
  const rest = count > sources.length ? `For all ${figure(count)} places: ` : '';
  const chosenFirst = sources.toSorted((a, b) => Number(b.document === chosen) - Number(a.document === chosen));
  const places = element('ul', 'sources', ...chosenFirst.map((source) => sourceItem(source, false)));
  const command = element('p', 'hint', rest, element('code', '', `dedup show ${shortId(id)}`));
  return element('li', '', element('details', 'repeated', summary, places, command));
}

function topTexts({ whole, byDocument, byOwner }: PageTexts, { document: name, owner }: Filters): TopTexts | undefined {
  if (name !== '') return byDocument.find(([holder]) => holder === name)?.[1];
  return owner === '' ? whole : byOwner.find(([holder]) => holder === owner)?.[1];
}

function textsSection(list: 'repeated' | 'passage', lists: PageTexts, filters: Filters): Child {
  const { total = 0, top = [] } = topTexts(lists, filters) ?? {};
  const texts = top.map((index) => lists.texts[index]).filter(searchTest(filters.search));
  if (total === 0 || (texts.length === 0 && filters.search !== '')) return undefined;
  const extent = shownOf(top.length, total, 'top').slice(1, -1);
  const count = element('span', 'count', texts.length < top.length ? `${figure(texts.length)} found in: ${extent}` : extent);
  const meaning = element(
    'span',
    'count meaning',
    list === 'repeated' ? 'Chunks that stand in several places.' : TEXT_MEANINGS.passage,
  );
  const rows = foldedList(texts, TEXTS_AT_FIRST, (text) => textRow(text, texts[0].count, filters.document));
  const flag = filters.document ? `--document ${shellWord(filters.document)}` : `--owner ${shellWord(filters.owner)}`;
  const isCut = top.length < Math.min(total, lists.whole.top.length);
  const command = isCut && element('p', 'hint', 'For more: ', element('code', '', `dedup report ${flag}`));
  return element('section', 'panel', element('h2', '', TITLES[list], count, meaning), rows, command);
}

export function repeatedSections(filters: Filters): Child[] {
  const { corpus } = OVERVIEW;
  return (['repeated', 'passage'] as const).map((list) => corpus && textsSection(list, corpus[list], filters));
}
