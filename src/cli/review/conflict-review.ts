import { accept } from '../../gate/accept.js';
import { undoably } from '../../gate/undoable.js';
import type { Decided, Decision, Stance } from '../../model/decisions.js';
import type { Finding, Place } from '../../model/findings.js';
import { commandForDocuments, counted, figure, STANCE_NAMES, shellWord, stancesPhrase } from '../../report/phrases.js';
import type { Recurring } from '../../report/recurrences.js';
import { reviewLines, SIDES_REVIEWED } from '../../report/text/review-lines.js';
import { withBaselineLock } from '../baseline-lock.js';
import { reportOptions } from '../print-report.js';
import { withSavedAudit } from '../saved-audit.js';
import { resolveSettings } from '../settings.js';
import type { Agenda, Item, ReviewFlags } from './agenda.js';
import { fileOf, openInEditor, withLiveSourcesFirst } from './editor.js';
import { askKey, askText, currentScreen, type Keys, printLines, say } from './terminal.js';

const DECISION_KEYS: Record<string, Decision> = { i: 'intended', f: 'to-fix', a: 'false-alarm' };

type Next = 'ask' | 'quit' | 'finish';

/** An item that the reader has left behind. */
interface Step {
  item: Item;
  stance: Stance;
  undo?(): void;
}

/** The source that stands for a side. */
interface Openable {
  source: Place;
  path: string | undefined;
}

/** The saved audit is opened for each step and never held, so that an audit may run in another window meanwhile. */
export class ConflictReview {
  private readonly queue: Item[];
  private readonly steps: Step[] = [];

  constructor(
    private readonly agenda: Agenda,
    private readonly flags: ReviewFlags,
  ) {
    this.queue = [...agenda.items];
  }

  /** Resolves to whether the reader came to the end. */
  async run(): Promise<boolean> {
    if (this.queue.length === 0) {
      say(this.flags.decision ? 'No conflict has that decision.' : 'No conflict is left to decide on.');
      this.pointToUnasked();
      return true;
    }
    let next: Next = 'ask';
    while (next === 'ask') next = await (this.queue.length > 0 ? this.askAbout(this.queue[0]) : this.askAtEnd());
    this.sumUp();
    return next === 'finish';
  }

  private async askAbout(item: Item): Promise<Next> {
    const sides = await this.show(item);
    if (sides.length === 0) this.queue.shift();
    let reason = item.decided?.reason;
    while (this.queue[0] === item) {
      const key = await askKey(
        this.keysFor(item, sides),
        sides.map((_, index) => [`${index + 1}`, `edit side ${index + 1}`]),
      );
      if (key === 'q') return 'quit';
      if (key in DECISION_KEYS) await this.decide(item, { decision: DECISION_KEYS[key], reason });
      else if (key === 's') this.leave({ item, stance: 'undecided' });
      else if (key === 'u') await this.undo();
      else if (key === 'r') reason = (await askText('Reason, for the decision that follows', reason)) ?? reason;
      else if (key === 'p') this.queue.splice(0, 1, ...item.ids.map((id) => ({ ...item, ids: [id] })));
      else {
        const { path, source } = sides[key === 'e' ? this.sideToEdit(sides) : Number(key) - 1];
        say(openInEditor(path, source));
      }
    }
    return 'ask';
  }

  /** The reader's own side, and of several the newest. */
  private sideToEdit(sides: Openable[]): number {
    const own = sides.findLastIndex(({ source }) => this.agenda.isWanted?.(source.document));
    return own < 0 ? sides.length - 1 : own;
  }

  private keysFor({ ids }: Item, sides: Openable[]): Keys {
    const keys: Keys = Object.entries(DECISION_KEYS).map(([key, decision]) => [key, STANCE_NAMES[decision]]);
    keys.push(['s', 'skip']);
    if (this.steps.length > 0) keys.push(['u', 'undo']);
    keys.push(['r', 'reason'], ['e', `edit side ${this.sideToEdit(sides) + 1}`], [`1-${sides.length}`, 'edit that side']);
    if (ids.length > 1) keys.push(['p', 'place by place']);
    return keys;
  }

  /** Shows nothing of conflicts that an audit has cleared since the review began. */
  private async show(item: Item): Promise<Openable[]> {
    let sides: Openable[] = [];
    await withSavedAudit(this.flags, async (audit) => {
      const findings = item.ids
        .flatMap((id) => audit.lookUp(id))
        .filter((entry) => 'sides' in entry)
        .map((finding) => withLiveSourcesFirst(audit, finding, this.agenda.isWanted));
      if (findings.length === 0) return;
      const screen = currentScreen();
      const position = `── ${figure(this.steps.length + 1)} of ${figure(this.steps.length + this.queue.length)} `;
      printLines(['', screen.paint.dim(position.padEnd(screen.width, '─'))]);
      printLines(reviewLines(audit, findings as Recurring<Finding>, item.decided, screen));
      sides = findings[0].sides
        .slice(0, SIDES_REVIEWED)
        .map(({ sources: [source] }) => ({ source, path: fileOf(audit, source) }));
    });
    return sides;
  }

  private async decide(item: Item, decided: Decided): Promise<void> {
    const { baseline } = this.agenda;
    const { maintained } = await resolveSettings(this.flags);
    const marks = item.ids.map((id) => ({ id, ...decided, replaces: item.decided }));
    await withBaselineLock(this.flags, async (audit) => {
      const { outcome, undo } = undoably(baseline, () => accept(audit, { baseline, maintained, names: [], marks }));
      if (outcome.unknown.length > 0) say('A newer audit no longer has this conflict.');
      if (outcome.overtaken.length > 0) say('Someone has decided on this meanwhile, and that stands.');
      this.leave({ item, stance: outcome.conflicts[decided.decision] > 0 ? decided.decision : 'undecided', undo });
    });
  }

  private leave(step: Step): void {
    this.steps.push(step);
    this.queue.shift();
  }

  private async undo(): Promise<void> {
    const step = this.steps.pop();
    if (step?.undo) await withBaselineLock(this.flags, async () => step.undo?.());
    if (step) this.queue.unshift(step.item);
  }

  /** The last decision can be undone like any other. */
  private async askAtEnd(): Promise<Next> {
    printLines(['', 'That was the last one.']);
    const key = await askKey([
      ['c', 'continue'],
      ['u', 'undo'],
    ]);
    if (key !== 'u') return key === 'q' ? 'quit' : 'finish';
    await this.undo();
    return 'ask';
  }

  private sumUp(): void {
    const stances = this.steps.flatMap(({ item, stance }) => item.ids.map(() => stance));
    const decided = stances.filter((stance) => stance !== 'undecided');
    const left = stances.length - decided.length + this.queue.flatMap(({ ids }) => ids).length;
    say(decided.length > 0 ? `Saved in ${this.agenda.baseline}: ${stancesPhrase(decided)}.` : 'Nothing was changed.');
    if (left > 0 && !this.flags.decision) say(`${counted(left, 'conflict')} left. The next review starts with them.`);
    if (left === 0) this.pointToUnasked();
    if (decided.includes('to-fix'))
      this.advise('What is to fix, for a ticket:', 'dedup report --decision to-fix --format markdown');
  }

  private pointToUnasked(): void {
    const { possible, maintained } = this.agenda.unasked;
    if (possible > 0) this.advise(`For ${counted(possible, 'possible conflict')}:`, 'dedup review --kind possible');
    if (maintained > 0)
      this.advise(`For ${figure(maintained)} between maintained versions:`, 'dedup review --decision undecided');
  }

  private advise(sentence: string, command: string): void {
    const options = reportOptions(this.flags);
    const words = [commandForDocuments(command, options), ...(options.placeFlags ?? []).map(shellWord)];
    printLines(currentScreen().advice(sentence, words.join(' ')));
  }
}
