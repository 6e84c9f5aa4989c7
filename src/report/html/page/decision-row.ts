import { DECISIONS, type Decision } from '../../../model/decisions.js';
import { STANCE_NAMES } from '../../phrases.js';
import type { PageFinding } from '../page-data.js';
import { button, element, fill } from './dom.js';
import { DECISION_MEANINGS } from './glossary.js';
import { marks } from './marks.js';

export function decisionButton(decision: Decision, onClick: () => void): HTMLButtonElement {
  const name = STANCE_NAMES[decision];
  const node = button(`decision ${decision}`, onClick, name[0].toUpperCase() + name.slice(1));
  node.title = DECISION_MEANINGS[decision];
  return node;
}

/** The three decisions and the reason, for the findings of one card. */
export class DecisionRow {
  private readonly buttons = DECISIONS.map((decision) => decisionButton(decision, () => this.toggle(decision)));
  private readonly reason = element('input', { type: 'text', class: 'reason', placeholder: 'Reason', 'aria-label': 'Reason' });
  private readonly standing = element('span', 'hint');
  readonly node = element(
    'div',
    { class: 'decisions', role: 'group', 'aria-label': 'Decision' },
    ...this.buttons,
    this.reason,
    this.standing,
  );

  constructor(private readonly findings: PageFinding[]) {
    let isTyping = false;
    this.reason.addEventListener('input', () => {
      marks.set(findings, marks.choiceOn(findings[0]).decision, this.reason.value, isTyping);
      isTyping = true;
    });
    this.reason.addEventListener('blur', () => {
      isTyping = false;
    });
    this.update();
  }

  /** Choosing the decision that stands takes it back. */
  toggle(decision: Decision): void {
    const choice = marks.choiceOn(this.findings[0]);
    marks.set(this.findings, choice.decision === decision ? 'undecided' : decision, choice.reason);
  }

  editReason(): void {
    if (this.reason.hidden) fill(this.standing, 'Choose a decision first.');
    else this.reason.focus();
  }

  update(): void {
    const [finding] = this.findings;
    const { decision, reason = '' } = marks.choiceOn(finding);
    for (const [index, node] of this.buttons.entries()) node.ariaPressed = String(DECISIONS[index] === decision);
    this.reason.hidden = decision === 'undecided';
    if (this.reason.value.trim() !== reason) this.reason.value = reason;
    const recorded = finding.decided && STANCE_NAMES[finding.decided.decision];
    const marked = recorded ? `marked here; the baseline has "${recorded}"` : 'marked here';
    fill(this.standing, marks.has(finding) ? marked : recorded && 'in the baseline');
  }
}
