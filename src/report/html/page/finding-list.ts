import type { PageFinding } from '../page-data.js';
import type { AcceptBar } from './accept-bar.js';
import { Card } from './card.js';
import { button, element } from './dom.js';

const CARDS_A_STEP = 40;

/** Makes cards only as the reader comes near them, so that the length of the list costs nothing. */
export class FindingList {
  private readonly holder = element('div', 'cards');
  private readonly more = button('link more', () => this.extend(), 'Show more');
  readonly node = element('div', '', this.holder, this.more);
  findings: PageFinding[] = [];
  private cards: Card[] = [];
  private areOpen = false;
  private readonly nearEnd = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.extend(), {
    rootMargin: '1500px',
  });

  constructor(private readonly acceptBar: AcceptBar) {
    acceptBar.onChange = () => {
      for (const card of this.cards) this.showTick(card);
    };
  }

  show(findings: PageFinding[]): void {
    this.findings = findings;
    this.cards = [];
    this.holder.replaceChildren();
    this.extend();
  }

  toggleAll(): void {
    this.areOpen = !this.areOpen;
    for (const card of this.cards) card.toggle(this.areOpen);
    this.focused()?.node.scrollIntoView({ block: 'nearest' });
  }

  focused(): Card | undefined {
    return this.cards.find((card) => card.node.contains(document.activeElement));
  }

  /** From the card that has the focus, or else to the first one in view. */
  move(step: 1 | -1): void {
    const current = this.focused();
    const top = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    const index = current
      ? this.cards.indexOf(current) + step
      : this.cards.findIndex((card) => card.node.getBoundingClientRect().bottom > top);
    if (index >= this.cards.length) this.extend();
    this.cards[index]?.node.focus({ preventScroll: true });
    this.cards[index]?.node.scrollIntoView({ block: 'nearest' });
  }

  private extend(): void {
    for (const finding of this.findings.slice(this.cards.length, this.cards.length + CARDS_A_STEP)) {
      const card = new Card(finding, this.areOpen);
      card.checkbox?.addEventListener('change', () => this.acceptBar.toggle(finding.id));
      this.showTick(card);
      this.cards.push(card);
      this.holder.append(card.node);
    }
    this.more.hidden = this.cards.length === this.findings.length;
    // Observing anew reports again if the end is still near, as on a very tall screen.
    this.nearEnd.disconnect();
    if (!this.more.hidden) this.nearEnd.observe(this.more);
  }

  private showTick({ checkbox, finding }: Card): void {
    if (checkbox) checkbox.checked = this.acceptBar.has(finding.id);
  }
}
