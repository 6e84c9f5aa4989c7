import { DECISIONS } from '../../../model/decisions.js';
import type { Reason } from '../../../model/findings.js';
import { figure } from '../../phrases.js';
import type { PageFinding } from '../page-data.js';
import { FINDINGS, OVERVIEW } from './content.js';
import { decisionButton } from './decision-row.js';
import { button, element, fill } from './dom.js';
import { type ChangeFilters, type Filters, NO_FILTERS } from './filters.js';
import type { FindingList } from './finding-list.js';
import { REASON_MEANINGS, VERDICT_MEANINGS } from './glossary.js';
import { saveList } from './hand-over.js';
import { keyLegend } from './keyboard.js';
import { isDecidable, marks } from './marks.js';

/** What stands between the filters and the cards: what the list is, and what can be done with all of it. */
export class ListHeading {
  private readonly status = element('p', 'status');
  private readonly restLabel = element('span', '');
  private readonly restReason = element('input', {
    type: 'text',
    placeholder: 'with this reason',
    'aria-label': 'Why, for all of them',
  });
  private readonly rest = element(
    'div',
    { class: 'decisions rest', role: 'group', 'aria-label': 'Mark all undecided' },
    this.restLabel,
    this.restReason,
    ...DECISIONS.map((decision) => decisionButton(decision, () => marks.set(this.undecided(), decision, this.restReason.value))),
  );
  private readonly restOpener = button('link', () => this.showRest(this.rest.hidden !== false), 'Mark all…');
  readonly node = element('div', '', this.status, this.rest, keyLegend());

  constructor(
    private readonly list: FindingList,
    private readonly change: ChangeFilters,
  ) {
    this.showRest(false);
    marks.onChange(() => this.countUndecided());
  }

  update(filters: Filters): void {
    const { findings } = this.list;
    const total = FINDINGS.filter(({ verdict }) => verdict === filters.verdict).length;
    const isFiltered = findings.length < total;
    const meaning = REASON_MEANINGS[filters.kind as Reason];
    const matching = `${figure(findings.length)} of ${figure(total)} match.${typeof meaning === 'string' ? ` ${meaning}` : ''}`;
    fill(
      this.status,
      element(
        'span',
        { role: 'status' },
        total === 0 ? noConflicts() : isFiltered ? matching : VERDICT_MEANINGS[filters.verdict],
      ),
      Object.entries(filters).some(([name, value]) => name !== 'verdict' && value !== '') &&
        button('link', () => this.change(NO_FILTERS), 'Clear filters'),
      findings.length > 0 && button('link', () => this.list.toggleAll(), 'Context for all'),
      findings.length > 0 && button('link', () => saveList(findings, filters), 'Save this list as a page'),
      this.restOpener,
    );
    this.countUndecided();
  }

  /** What already has a decision keeps it, and its reason. */
  private undecided(): PageFinding[] {
    return this.list.findings.filter((finding) => isDecidable(finding) && marks.choiceOn(finding).decision === 'undecided');
  }

  private countUndecided(): void {
    const count = this.undecided().length;
    fill(this.restLabel, `Mark the ${figure(count)} undecided in this list`);
    this.restOpener.hidden = count === 0;
    if (count === 0) this.showRest(false);
  }

  private showRest(isShown: boolean): void {
    this.rest.hidden = !isShown;
    this.restOpener.ariaExpanded = String(isShown);
    if (isShown) this.restReason.focus();
  }
}

function noConflicts(): string {
  const found = OVERVIEW.corpus?.summary.conflicts;
  if (found === undefined) return 'The conflicts were left out of this list.';
  if (found === 0) return 'No conflicts were found.';
  return `The audit found ${figure(found)}, which this report leaves out. ${OVERVIEW.narrowing}.`;
}
