import { changeKey, gatherRecurring, type Recurring } from '../../recurrences.js';
import type { PageFinding } from '../page-data.js';
import { Card, type CardEvents } from './card.js';
import { button, element } from './dom.js';
import { marks } from './marks.js';

const CARDS_A_STEP = 40;

/** Where the reader was: a finding, and how far below the window's top it stood. */
export interface Bookmark {
  id: string;
  top: number;
  hasFocus: boolean;
}

/** Makes cards only as the reader comes near them, so that the length of the list costs nothing. */
export class FindingList {
  private readonly holder = element('div', 'cards');
  private readonly more = button('link more', () => this.extend(), 'Show more');
  readonly node = element('div', '', this.holder, this.more);
  findings: PageFinding[] = [];
  private changes: Recurring<PageFinding>[] = [];
  private cards: Card[] = [];
  private areOpen = false;
  /** Whether each card that the reader has opened or folded is open. */
  private readonly opened = new Map<string, boolean>();
  /** The recurring changes whose places have a card each. */
  private readonly splitChanges = new Set<string>();
  private readonly nearEnd = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.extend(), {
    rootMargin: '1500px',
  });
  private readonly cardEvents: CardEvents = {
    toggled: ({ finding, isOpen }) => {
      this.opened.set(finding.id, isOpen);
      this.onToggle(finding.id, isOpen);
    },
    split: ({ finding, node }) => {
      const bookmark = { id: finding.id, top: node.getBoundingClientRect().top, hasFocus: true };
      this.splitChanges.add(changeKey(finding));
      this.show(this.findings);
      this.returnTo(bookmark);
    },
  };

  constructor(private readonly onToggle: (id: string, isOpen: boolean) => void) {
    marks.onChange(() => {
      for (const card of this.cards) card.decisions?.update();
    });
    addEventListener('beforeprint', () => this.extend(this.changes.length));
  }

  show(findings: PageFinding[]): void {
    this.findings = findings;
    this.changes = gatherRecurring(findings, (finding) =>
      this.splitChanges.has(changeKey(finding))
        ? finding.id
        : JSON.stringify([changeKey(finding), finding.status, finding.decided, marks.choiceOn(finding)]),
    );
    this.cards = [];
    this.holder.replaceChildren();
    this.extend();
  }

  toggleAll(): void {
    this.areOpen = !this.areOpen;
    this.opened.clear();
    for (const card of this.cards) card.draw(this.areOpen);
    this.focused()?.node.scrollIntoView({ block: 'nearest' });
  }

  focused(): Card | undefined {
    return this.cards.find((card) => card.node.contains(document.activeElement));
  }

  /** From the card that has the focus, or else to the first one in view. */
  move(step: 1 | 0 | -1): void {
    const current = this.focused();
    const index = current ? this.cards.indexOf(current) + step : this.firstInView();
    if (index >= this.cards.length) this.extend();
    this.goTo(this.cards[index]);
  }

  /** Brings a finding into view, where the list has it. */
  reveal(id: string, open = false): void {
    const card = this.cardOf(id);
    if (open && card && !card.isOpen) card.toggle();
    this.goTo(card);
  }

  bookmark(): Bookmark | undefined {
    const card = this.focused() ?? this.cards[this.firstInView()];
    return card && { id: card.finding.id, top: card.node.getBoundingClientRect().top, hasFocus: card === this.focused() };
  }

  returnTo({ id, top, hasFocus }: Bookmark): void {
    const card = this.cardOf(id);
    if (card) scrollBy(0, card.node.getBoundingClientRect().top - top);
    if (hasFocus) card?.node.focus({ preventScroll: true });
  }

  private goTo(card: Card | undefined): void {
    card?.node.focus({ preventScroll: true });
    card?.node.scrollIntoView({ block: 'nearest' });
  }

  private firstInView(): number {
    const top = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    return this.cards.findIndex((card) => card.node.getBoundingClientRect().bottom > top);
  }

  private cardOf(id: string): Card | undefined {
    const index = this.changes.findIndex((change) => change.some((finding) => finding.id.startsWith(id)));
    if (index >= this.cards.length) this.extend(index + CARDS_A_STEP);
    return this.cards[index];
  }

  private extend(length = this.cards.length + CARDS_A_STEP): void {
    for (const change of this.changes.slice(this.cards.length, length)) {
      const card = new Card(change, this.opened.get(change[0].id) ?? this.areOpen, this.cardEvents);
      this.cards.push(card);
      this.holder.append(card.node);
    }
    this.more.hidden = this.cards.length === this.changes.length;
    // Observing anew reports again if the end is still near, as on a very tall screen.
    this.nearEnd.disconnect();
    if (!this.more.hidden) this.nearEnd.observe(this.more);
  }
}
