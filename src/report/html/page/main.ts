import type { FindingVerdict } from '../../../model/findings.js';
import { figure } from '../../phrases.js';
import { AcceptBar } from './accept-bar.js';
import { FINDINGS } from './content.js';
import { button, type Child, element, fill } from './dom.js';
import { type Filters, findingTest, NO_FILTERS } from './filters.js';
import { FindingList } from './finding-list.js';
import { keyLegend, listenToKeys } from './keyboard.js';
import { masthead } from './masthead.js';
import { overviewPanels } from './overview.js';
import { repeatedSections } from './repeated-texts.js';
import { Toolbar } from './toolbar.js';

const MEANINGS: Record<FindingVerdict, string> = {
  conflict: 'The same subject, with another value.',
  possible: 'Perhaps a conflict: worth a look, and never a failed check.',
  paraphrase: 'Alike in meaning, by an embedding model.',
  explained: 'A number or negation differs for an innocent reason.',
  reworded: 'They differ in some other way, so both are kept.',
  variant: 'One thing spelled two ways. A collapse merges them.',
  quotation: 'The first text is contained in the others.',
};

class ReportPage {
  private filters: Filters = { ...NO_FILTERS, verdict: FINDINGS[0]?.verdict ?? 'conflict' };
  private readonly acceptBar = new AcceptBar();
  private readonly list = new FindingList(this.acceptBar);
  private readonly toolbar = new Toolbar((change) => this.change(change));
  private readonly repeated = element('div', 'repeated-texts');
  private readonly status = element('p', 'status');
  private readonly findings = element('section', { 'aria-label': 'Findings' }, this.toolbar.node, this.status, this.list.node);

  start(): void {
    const overview = overviewPanels((change) => {
      this.change(change);
      this.toolbar.node.scrollIntoView({ block: 'nearest' });
    });
    const columns = element('div', 'columns', overview, element('main', '', this.repeated, this.findings));
    document.getElementById('without-script')?.replaceWith(masthead(), columns, this.acceptBar.node);
    listenToKeys(this.list, this.toolbar.search, (change) => this.change(change));
    this.draw();
  }

  /** The toolbar stays where it is under the reader's hand, and the new list starts right below it. */
  private change(change: Partial<Filters>): void {
    const toolbarTop = this.toolbar.node.getBoundingClientRect().top;
    this.filters = { ...this.filters, ...change };
    this.draw();
    scrollBy(0, this.findings.getBoundingClientRect().top - toolbarTop);
  }

  private draw(): void {
    const inTab = FINDINGS.filter((finding) => finding.verdict === this.filters.verdict);
    this.toolbar.update(this.filters);
    this.list.show(inTab.filter(findingTest(this.filters)));
    fill(this.repeated, ...repeatedSections(this.filters));
    fill(this.status, ...this.statusLine(inTab.length));
  }

  private statusLine(total: number): Child[] {
    const { verdict } = this.filters;
    const ids = this.list.findings.map((finding) => finding.id);
    if (total === 0) return [element('span', { role: 'status' }, 'No conflicts were found.')];
    const isFiltered = ids.length < total;
    return [
      element('span', { role: 'status' }, isFiltered ? `${figure(ids.length)} of ${figure(total)} match.` : MEANINGS[verdict]),
      isFiltered && button('link', () => this.change(NO_FILTERS), 'Clear filters'),
      ids.length > 0 && verdict === 'conflict' && button('link', () => this.acceptBar.tick(ids), 'Tick all'),
      ids.length > 0 && button('link', () => this.list.toggleAll(), 'Context for all'),
      keyLegend(),
    ];
  }
}

new ReportPage().start();
