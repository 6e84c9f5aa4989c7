import type { DocumentOverlap, Replacement } from '../../../model/audit.js';
import { counted, figure, NAMES_ADVICE, NOT_REPLACED_ADVICE, removalPhrase, skippedPhrase } from '../../phrases.js';
import type { Capped, PageCorpus } from '../page-data.js';
import { OVERVIEW, shortName } from './content.js';
import { button, type Child, element, foldedList, meter } from './dom.js';
import type { ChangeFilters } from './filters.js';
import { glossaryList } from './glossary.js';
import { histogramChart } from './histogram-chart.js';

const ROWS_AT_FIRST = 3;

/** On a phone the panels stand above the findings, so they start closed. */
function panel(title: string, count: number | undefined, ...content: Child[]): HTMLDetailsElement {
  const heading = element('h2', '', title, count !== undefined && element('span', 'count', figure(count)));
  const details = element('details', 'panel', element('summary', '', heading), ...content);
  details.open = matchMedia('(min-width: 1000px)').matches;
  return details;
}

function listPanel<T>(title: string, hint: string, { rows: items, total }: Capped<T>, row: (item: T) => Child[]): Child {
  const rows = foldedList(items, ROWS_AT_FIRST, (item) => element('li', '', ...row(item)));
  const cut = items.length < total && ` These are the first ${figure(items.length)}.`;
  return total > 0 && panel(title, total, element('p', 'hint', hint, cut), rows);
}

function gauge(share: number, label: string, className = ''): HTMLElement {
  return element('div', 'gauge', meter(share, className), element('span', '', label));
}

export function overviewPanels(change: ChangeFilters): HTMLElement {
  const panels = OVERVIEW.corpus ? corpusPanels(OVERVIEW.corpus, change) : [];
  const glossary = panel('What the words mean', undefined, glossaryList());
  glossary.open &&= panels.every((shown) => !shown);
  return element('aside', { class: 'overview', 'aria-label': 'Overview' }, glossary, ...panels);
}

function corpusPanels(corpus: PageCorpus, change: ChangeFilters): Child[] {
  const { replacements, notReplaced, copiesByDocument, overlaps, histogram, identicalDocuments, names, removed, skipped } =
    corpus;
  const mostCleared = replacements.rows.reduce((most, { clears }) => Math.max(most, clears), 1);
  const mostChunks = Math.max(1, ...copiesByDocument.rows.map(({ chunks }) => chunks));

  const link = (name: string): HTMLElement => {
    const node = button('link name', () => change({ document: name }), element('bdi', '', shortName(name)));
    node.title = 'Show only the findings in this document';
    return node;
  };
  const second = (sign: string, name: string): HTMLElement => element('div', 'second', element('span', 'sign', sign), link(name));

  const replacementRow = ({ document: old, replacedBy, clears, evidence }: Replacement): Child[] => [
    link(old),
    second('→', replacedBy),
    gauge(clears / mostCleared, `clears ${counted(clears, 'conflict')}`, 'old'),
    element('p', 'evidence', evidence),
  ];
  const copiesRow = ({ document: name, chunks, copies }: PageCorpus['copiesByDocument']['rows'][0]): Child[] => {
    const row = gauge(copies / chunks, `${figure(copies)} of ${counted(chunks, 'chunk')}`);
    row.style.setProperty('--extent', String(chunks / mostChunks));
    return [link(name), row];
  };
  const overlapRow = ({ documents: [a, b], share, sharedChunks }: DocumentOverlap): Child[] => [
    link(a),
    second('↔', b),
    gauge(share, `${Math.round(100 * share)}% · ${counted(sharedChunks, 'chunk')}`),
  ];

  return [
    listPanel('Skipped', 'These could not be read, so nothing here speaks for them.', skipped, (entry) => [
      skippedPhrase({ ...entry, document: shortName(entry.document) }),
    ]),
    listPanel('Replaced documents', 'What removing the older one would clear.', replacements, replacementRow),
    listPanel('Not marked as replaced', NOT_REPLACED_ADVICE, notReplaced, ({ document: name, other, why }) => [
      link(name),
      second('?', other),
      element('p', 'evidence', why),
    ]),
    listPanel('Names to confirm', NAMES_ADVICE, names, ({ phrase, setting }) => [
      element('p', '', phrase),
      element('code', 'setting', setting),
    ]),
    listPanel('Where the copies come from', 'Chunks that also stand elsewhere.', copiesByDocument, copiesRow),
    listPanel('Documents that overlap', 'How much of the smaller one is in the other.', overlaps, overlapRow),
    histogram.some((band) => band.pairs > 0) && panel('Similarity', undefined, histogramChart(corpus)),
    listPanel('Identical documents', 'Best mended where the files come from.', identicalDocuments, (same) => [
      foldedList(same, ROWS_AT_FIRST, (name) => element('li', 'same', link(name))),
    ]),
    listPanel('Removed while reading', 'Other pipelines may index these lines.', removed, (entry) => [removalPhrase(entry)]),
  ];
}
