import type { Source } from '../../../model/findings.js';
import { placePhrase, supersededPhrase } from '../../phrases.js';
import type { PageFinding, PageOverview } from '../page-data.js';
import { element } from './dom.js';

function embedded<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}

export const OVERVIEW = embedded<PageOverview>('overview-data');
export const FINDINGS = embedded<PageFinding[]>('findings-data');

export function shortName(name: string): string {
  return name.startsWith(OVERVIEW.folder) ? name.slice(OVERVIEW.folder.length) : name;
}

export function sourceItem(source: Source): HTMLElement {
  const note = supersededPhrase(source);
  return element(
    'li',
    '',
    element('bdi', 'place', placePhrase({ ...source, document: shortName(source.document) })),
    source.heading && element('bdi', 'heading', source.heading.replaceAll(' > ', ' › ')),
    note && element('bdi', 'note', note),
    source.text && element('q', { class: 'wording', dir: 'auto' }, source.text),
  );
}
