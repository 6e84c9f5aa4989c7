import type { Stance } from '../../../model/decisions.js';
import type { FindingVerdict, Relation } from '../../../model/findings.js';
import { VERDICTS } from '../../options.js';
import { figure, RELATION_NAMES, STANCE_NAMES, TITLES } from '../../phrases.js';
import type { PageFinding } from '../page-data.js';
import { FINDINGS, shortName } from './content.js';
import { button, element, fill } from './dom.js';
import { type ChangeFilters, FACET_NAMES, FACETS, type Facet, type Filters, findingTest, NO_TAB_FILTERS } from './filters.js';

/** A longer menu is no help. The search finds any document by its name. */
const CHOICES_LISTED = 500;

export const TABS = VERDICTS.filter((verdict) => verdict === 'conflict' || FINDINGS.some((found) => found.verdict === verdict));

function choiceLabel(facet: Facet, value: string): string {
  if (facet === 'relation') return RELATION_NAMES[value as Relation];
  if (facet === 'decision') return STANCE_NAMES[value as Stance];
  return facet === 'document' ? shortName(value) : value;
}

/** Most frequent first. */
function countValues(findings: PageFinding[], valuesOf: (finding: PageFinding) => string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const finding of findings) {
    for (const value of valuesOf(finding)) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

export class Toolbar {
  readonly node: HTMLElement;
  readonly search = element('input', {
    type: 'search',
    placeholder: 'Search',
    title: 'Words, or a "phrase"',
    'aria-label': 'Search',
  });
  private readonly tabs: HTMLElement[];
  private readonly menus = FACET_NAMES.map((facet) => ({
    facet,
    menu: element('select', { 'aria-label': `Filter by ${facet}` }),
  }));

  constructor(change: ChangeFilters, openTab: (verdict: FindingVerdict) => void) {
    this.tabs = TABS.map((verdict) => button('tab', () => openTab(verdict)));
    this.search.addEventListener('input', () => change({ search: this.search.value }));
    for (const { facet, menu } of this.menus) menu.addEventListener('change', () => change({ [facet]: menu.value }));
    this.node = element(
      'div',
      'toolbar',
      element('nav', { class: 'tabs', 'aria-label': 'Verdicts' }, ...this.tabs),
      element('div', { class: 'filters', role: 'search' }, this.search, ...this.menus.map(({ menu }) => menu)),
    );
  }

  /** Each count says how many findings the search, the owner and the document leave under it. */
  update(filters: Filters): void {
    if (this.search.value !== filters.search) this.search.value = filters.search;
    const found = FINDINGS.filter(findingTest({ ...filters, ...NO_TAB_FILTERS }));
    const counts = countValues(found, (finding) => [finding.verdict]);
    for (const [index, verdict] of TABS.entries()) {
      fill(this.tabs[index], TITLES[verdict], ' ', element('span', 'count', figure(counts.get(verdict) ?? 0)));
      this.tabs[index].ariaPressed = String(verdict === filters.verdict);
    }
    const inTab = FINDINGS.filter((finding) => finding.verdict === filters.verdict);
    for (const { facet, menu } of this.menus) {
      menu.hidden = filters[facet] === '' && !inTab.some((finding) => FACETS[facet](finding).length > 0);
      if (!menu.hidden) fillMenu(menu, facet, filters, inTab);
    }
  }
}

function fillMenu(menu: HTMLSelectElement, facet: Facet, filters: Filters, findings: PageFinding[]): void {
  const chosen = filters[facet];
  const counts = countValues(findings.filter(findingTest({ ...filters, [facet]: '' })), FACETS[facet]);
  const values = new Set([...[...counts.keys()].slice(0, CHOICES_LISTED), chosen].filter(Boolean));
  const choices = Array.from(values, (value) =>
    element('option', { value }, `${choiceLabel(facet, value)} (${figure(counts.get(value) ?? 0)})`),
  );
  fill(menu, new Option(`Any ${facet}`, ''), ...choices);
  menu.value = chosen;
  menu.classList.toggle('chosen', chosen !== '');
}
