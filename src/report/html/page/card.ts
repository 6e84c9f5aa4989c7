import { sideExcerpt, toPieces } from '../../marked-text.js';
import { confidencePhrase, counted, evidenceLists, ORDER_BASIS, RELATION_NAMES, shortId, weightPhrase } from '../../phrases.js';
import type { PageFinding, PageSide } from '../page-data.js';
import { sourceItem } from './content.js';
import { button, type Child, element, fill, markedNodes } from './dom.js';

const FOLDED = { length: 360, sources: 2, sides: 4 };

/** One finding. Folded, it shows the change and its first sources. Open, it shows the text around them, and why. */
export class Card {
  readonly node: HTMLElement;
  /** Only a conflict can be accepted, so only a conflict has one. */
  readonly checkbox: HTMLInputElement | undefined;
  private readonly body = element('div', '');
  private readonly opener = button('link opener', () => this.toggle(), 'Context');

  constructor(
    readonly finding: PageFinding,
    private isOpen: boolean,
  ) {
    const { id, verdict, kinds, change, relation, status, confidence } = finding;
    if (verdict === 'conflict') this.checkbox = element('input', { type: 'checkbox', 'aria-label': `Accept ${shortId(id)}` });
    const header = element(
      'header',
      '',
      this.checkbox,
      status && element('span', `badge status-${status}`, status),
      ...kinds.map((kind) => element('span', `badge ${kind}`, kind)),
      element('h3', { dir: 'ltr' }, change),
      element(
        'span',
        'about',
        confidence !== undefined && element('span', '', `${confidencePhrase(confidence)} sure`),
        relation && element('span', '', RELATION_NAMES[relation]),
        element('code', '', shortId(id)),
      ),
      this.opener,
    );
    this.node = element('article', { class: 'finding', tabindex: '-1', 'data-id': id }, header, this.body);
    this.toggle(isOpen);
  }

  toggle(open = !this.isOpen): void {
    this.isOpen = open;
    this.opener.ariaExpanded = String(open);
    const { sides, sideCount } = this.finding;
    const shown = open ? sides : sides.slice(0, FOLDED.sides);
    const rest = this.more(sideCount - shown.length, 'side');
    fill(
      this.body,
      ...shown.map((side) => this.side(side)),
      rest && element('p', 'why', rest),
      open && this.explanation(),
      ...(open ? this.evidence() : []),
    );
  }

  private side(side: PageSide): HTMLElement {
    const pieces = this.isOpen ? toPieces(side.text, side.spans) : sideExcerpt(side, this.finding.sides, FOLDED.length);
    const around = this.isOpen ? side.around : undefined;
    const statement = element(
      'p',
      { class: 'statement', dir: 'auto' },
      around?.before && element('span', 'around', around.before),
      ...markedNodes(pieces),
      around?.after && element('span', 'around', around.after),
    );
    const shown = this.isOpen ? side.sources : side.sources.slice(0, FOLDED.sources);
    const rest = this.more(side.sourceCount - shown.length, 'place');
    const sources = element(
      'ul',
      'sources',
      ...shown.map((source) => sourceItem(source, !this.isOpen)),
      rest && element('li', '', rest),
    );
    const lead = side.context && element('p', { class: 'lead', dir: 'auto' }, side.context);
    return element('div', `side ${this.standing(side)}`, lead, statement, sources);
  }

  private standing(side: PageSide): string {
    if (side.superseded) return 'superseded';
    return this.finding.sides.some((other) => other.superseded) ? 'current' : '';
  }

  private more(count: number, noun: string): Child {
    if (count <= 0) return undefined;
    const label = `and ${counted(count, `more ${noun}`)}`;
    return this.isOpen ? label : button('link', () => this.toggle(true), label);
  }

  private evidence(): Child[] {
    return evidenceLists(this.finding.evidence).map(([title, entries]) =>
      element(
        'p',
        'why',
        `${title}:`,
        ...entries.map(({ signal, weight }) => element('span', '', `${weightPhrase(weight)} ${signal}`)),
      ),
    );
  }

  private explanation(): HTMLElement {
    const { id, why, verdict, orderedBy } = this.finding;
    const order = orderedBy ? `The order rests on ${ORDER_BASIS[orderedBy]}.` : 'Nothing says which side is newer.';
    const command = element('code', '', `dedup show ${shortId(id)}`);
    return element('p', 'why', element('span', '', why), verdict === 'conflict' && element('span', '', order), command);
  }
}
