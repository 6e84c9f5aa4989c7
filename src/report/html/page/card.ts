import type { Reason } from '../../../model/findings.js';
import { sideExcerpt, toPieces } from '../../marked-text.js';
import {
  confidencePhrase,
  counted,
  evidenceLists,
  ORDER_BASIS,
  RELATION_NAMES,
  recurrencePhrase,
  shortId,
  standingOf,
  weightPhrase,
} from '../../phrases.js';
import type { Recurring } from '../../recurrences.js';
import type { PageFinding, PageSide } from '../page-data.js';
import { sourceItem } from './content.js';
import { DecisionRow } from './decision-row.js';
import { button, type Child, element, fill, markedNodes } from './dom.js';
import { REASON_MEANINGS, SIDE_MEANINGS } from './glossary.js';
import { isDecidable } from './marks.js';

const FOLDED = { length: 360, sources: 2, sides: 4 };

export interface CardEvents {
  /** The reader has opened or folded it. */
  toggled(card: Card): void;
  /** The reader wants a card for each place of a change that recurs. */
  split(card: Card): void;
}

/** One finding, or one change that recurs. Folded, it shows the change and its first sources. Open, it shows the text around them, and why. */
export class Card {
  readonly node: HTMLElement;
  readonly finding: PageFinding;
  readonly decisions: DecisionRow | undefined;
  private readonly body = element('div', '');
  private readonly opener = button('link opener', () => this.toggle(), 'Context');

  constructor(
    readonly findings: Recurring<PageFinding>,
    public isOpen: boolean,
    private readonly events: CardEvents,
  ) {
    [this.finding] = findings;
    const { id, kinds, change, relation, status, confidence } = this.finding;
    if (isDecidable(this.finding)) this.decisions = new DecisionRow(findings);
    const header = element(
      'header',
      '',
      status && element('span', `badge status-${status}`, status),
      ...kinds.map((kind) => element('span', { class: `badge ${kind}`, title: REASON_MEANINGS[kind as Reason] ?? '' }, kind)),
      element('h3', { dir: 'ltr' }, change),
      element(
        'span',
        'about',
        confidence !== undefined && element('strong', 'confidence', `${confidencePhrase(confidence)} sure`),
        relation && element('span', '', RELATION_NAMES[relation]),
        element('code', '', shortId(id)),
      ),
      this.opener,
    );
    this.node = element('article', { class: 'finding', tabindex: '-1', 'data-id': id }, header, this.body, this.decisions?.node);
    this.draw(isOpen);
  }

  toggle(): void {
    this.draw(!this.isOpen);
    this.events.toggled(this);
  }

  draw(open: boolean): void {
    const hadFocus = this.body.contains(document.activeElement);
    this.isOpen = open;
    this.opener.ariaExpanded = String(open);
    const { sides, sideCount } = this.finding;
    const shown = open ? sides : sides.slice(0, FOLDED.sides);
    const rest = this.more(sideCount - shown.length, 'side');
    fill(
      this.body,
      ...shown.map((side) => this.side(side)),
      rest && element('p', 'why', rest),
      this.recurrences(),
      ...(open ? this.explanation() : []),
    );
    if (hadFocus) this.node.focus({ preventScroll: true });
  }

  private side(side: PageSide): HTMLElement {
    const pieces = this.isOpen ? toPieces(side.text, side.spans) : sideExcerpt(side, this.finding.sides, FOLDED.length);
    const around = this.isOpen ? side.around : undefined;
    const heading = around && side.sources[0].heading?.split(' > ').at(-1);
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
    const standing = standingOf(side, this.finding);
    return element(
      'div',
      `side ${standing ?? ''}`,
      standing && element('span', { class: 'standing', title: SIDE_MEANINGS[standing] }, standing),
      heading && element('h4', { dir: 'auto' }, heading),
      side.context && side.context !== heading && element('p', { class: 'lead', dir: 'auto' }, side.context),
      statement,
      sources,
    );
  }

  /** All are shown, even when the card is folded, since one decision is about to cover them all. */
  private recurrences(): Child {
    const [, ...others] = this.findings;
    if (others.length === 0) return undefined;
    const rows = others.map((other) => {
      const side = other.sides[other.sides.length - 1];
      const source = sourceItem(side.sources[0], true);
      source.append(' · ', element('code', '', shortId(other.id)));
      const statement = element('p', { dir: 'auto' }, ...markedNodes(sideExcerpt(side, other.sides, FOLDED.length / 2)));
      return element('li', standingOf(side, other) ?? '', statement, element('ul', 'sources', source));
    });
    const splitter = button('link', () => this.events.split(this), 'Show each by itself');
    return element(
      'div',
      'recurrences',
      element('p', 'why', element('span', '', recurrencePhrase(others.length)), splitter),
      element('ul', '', ...rows),
    );
  }

  private more(count: number, noun: string): Child {
    if (count <= 0) return undefined;
    const label = `and ${counted(count, `more ${noun}`)}`;
    return this.isOpen ? label : button('link', () => this.toggle(), label);
  }

  private explanation(): Child[] {
    const { id, why, relation, orderedBy, evidence, owners } = this.finding;
    const order = orderedBy ? `The order rests on ${ORDER_BASIS[orderedBy]}.` : 'No side is marked as replaced.';
    const sentences = [why, relation && order, owners && `Owned by ${owners.join(', ')}.`];
    const lists = evidenceLists(evidence).map(([title, entries]) => {
      const rows = entries.map(({ signal, weight }) => element('li', '', element('code', '', weightPhrase(weight)), ' ', signal));
      return element('div', '', element('h4', '', title), element('ul', '', ...rows));
    });
    return [
      element(
        'p',
        'why',
        ...sentences.map((sentence) => sentence && element('span', '', sentence)),
        element('code', '', `dedup show ${shortId(id)}`),
      ),
      lists.length > 0 && element('div', 'weighing', ...lists),
    ];
  }
}
