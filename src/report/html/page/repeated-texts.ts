import { counted, figure, shortId, shownOf, TITLES } from '../../phrases.js';
import type { PageText } from '../page-data.js';
import { OVERVIEW, sourceItem } from './content.js';
import { type Child, element, foldedList, meter } from './dom.js';
import { type Filters, textTest } from './filters.js';

const TEXTS_AT_FIRST = 3;

function textRow({ id, text, count, documents, sources }: PageText, most: number): HTMLElement {
  const summary = element(
    'summary',
    '',
    element('span', 'copies', element('strong', '', `${figure(count)}×`), meter(count / most)),
    element('span', { class: 'text', dir: 'auto' }, text),
    element('span', 'documents', counted(documents, 'document')),
  );
  const rest = count > sources.length ? `For all ${figure(count)} places: ` : '';
  const places = element('ul', 'sources', ...sources.map((source) => sourceItem(source, false)));
  const command = element('p', 'hint', rest, element('code', '', `dedup show ${shortId(id)}`));
  return element('li', '', element('details', 'repeated', summary, places, command));
}

function textsSection(list: 'repeated' | 'passage', texts: PageText[]): Child {
  if (texts.length === 0) return undefined;
  const count = element('span', 'count', shownOf(texts.length, OVERVIEW.counts[list], 'top').slice(1, -1));
  const rows = foldedList(texts, TEXTS_AT_FIRST, (text) => textRow(text, texts[0].count));
  return element('section', 'panel', element('h2', '', TITLES[list], count), rows);
}

export function repeatedSections(filters: Filters): Child[] {
  const passes = textTest(filters);
  return [textsSection('repeated', OVERVIEW.top.filter(passes)), textsSection('passage', OVERVIEW.passages.filter(passes))];
}
