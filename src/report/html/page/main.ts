import type { FindingVerdict } from '../../../model/findings.js';
import { readAddress, type View, writeAddress } from './address.js';
import { FINDINGS } from './content.js';
import { element, fill } from './dom.js';
import { type Filters, findingTest, NO_TAB_FILTERS } from './filters.js';
import { type Bookmark, FindingList } from './finding-list.js';
import { listenToKeys } from './keyboard.js';
import { ListHeading } from './list-heading.js';
import { marks } from './marks.js';
import { MarksBar } from './marks-bar.js';
import { masthead } from './masthead.js';
import { overviewPanels } from './overview.js';
import { repeatedSections } from './repeated-texts.js';
import { Toolbar } from './toolbar.js';

class ReportPage {
  private view: View = readAddress();
  /** How the reader left each tab. */
  private readonly tabs = new Map<FindingVerdict, { filters: typeof NO_TAB_FILTERS; bookmark?: Bookmark }>();
  private readonly list = new FindingList((id, isOpen) => this.noteOpen(id, isOpen));
  private readonly heading = new ListHeading(this.list, (change) => this.change(change));
  private readonly bar = new MarksBar(() => this.undo());
  private readonly toolbar = new Toolbar(
    (change) => this.change(change),
    (verdict) => this.openTab(verdict),
  );
  private readonly repeated = element('div', 'repeated-texts');
  private readonly findings = element(
    'section',
    { 'aria-label': 'Findings' },
    this.toolbar.node,
    this.heading.node,
    this.list.node,
  );

  start(): void {
    const overview = overviewPanels((change) => {
      this.change(change);
      this.toolbar.node.scrollIntoView({ block: 'nearest' });
    });
    const columns = element('div', 'columns', overview, element('main', '', this.repeated, this.findings));
    document.getElementById('without-script')?.replaceWith(masthead(), columns, this.bar.node);
    const { list, bar, toolbar } = this;
    listenToKeys({ list, bar, search: toolbar.search, undo: () => this.undo(), openTab: (verdict) => this.openTab(verdict) });
    marks.onChange(() => toolbar.update(this.view.filters));
    addEventListener('hashchange', () => this.followAddress());
    this.followAddress();
  }

  private followAddress(): void {
    this.view = readAddress();
    this.draw();
    if (this.view.finding === undefined) return;
    history.scrollRestoration = 'manual';
    this.list.reveal(this.view.finding, true);
  }

  /** The toolbar stays where it is under the reader's hand, and the new list starts right below it. */
  private change(change: Partial<Filters>): void {
    const toolbarTop = this.toolbar.node.getBoundingClientRect().top;
    this.view = { filters: { ...this.view.filters, ...change } };
    writeAddress(this.view);
    this.draw();
    scrollBy(0, this.findings.getBoundingClientRect().top - toolbarTop);
  }

  private openTab(verdict: FindingVerdict): void {
    const { verdict: left, kind, relation, status, decision } = this.view.filters;
    this.tabs.set(left, { filters: { kind, relation, status, decision }, bookmark: this.list.bookmark() });
    const { filters = NO_TAB_FILTERS, bookmark } = this.tabs.get(verdict) ?? {};
    this.change({ verdict, ...filters });
    if (bookmark) this.list.returnTo(bookmark);
  }

  private noteOpen(id: string, isOpen: boolean): void {
    if (isOpen || this.view.finding === id) this.view.finding = isOpen ? id : undefined;
    writeAddress(this.view);
  }

  private undo(): void {
    const [id] = marks.undo();
    if (id !== undefined) this.list.reveal(id);
  }

  private draw(): void {
    const { filters } = this.view;
    this.toolbar.update(filters);
    this.list.show(FINDINGS.filter(({ verdict }) => verdict === filters.verdict).filter(findingTest(filters)));
    this.heading.update(filters);
    fill(this.repeated, ...repeatedSections(filters));
  }
}

new ReportPage().start();
