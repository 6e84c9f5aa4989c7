import type { Source } from '../../../model/findings.js';
import { nameWithin } from '../../names.js';
import { placePhrase, supersededPhrase } from '../../phrases.js';
import type { PageFinding, PageOverview } from '../page-data.js';
import { element } from './dom.js';

function embedded<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}

export const OVERVIEW = embedded<PageOverview>('overview-data');
export const FINDINGS = embedded<PageFinding[]>('findings-data');

export function shortName(name: string): string {
  return nameWithin(OVERVIEW.folder, name);
}

/** In brief, it has only the innermost heading, and not the source's own wording. */
export function sourceItem(source: Source, isBrief: boolean): HTMLElement {
  const heading = source.heading
    ?.split(' > ')
    .slice(isBrief ? -1 : 0)
    .join(' › ');
  const note = supersededPhrase(source);
  return element(
    'li',
    '',
    element('bdi', 'place', placePhrase(source, OVERVIEW.folder)),
    heading && element('bdi', 'heading', heading),
    note && element('bdi', 'note', note),
    !isBrief && source.text && element('q', { class: 'wording', dir: 'auto' }, source.text),
  );
}
