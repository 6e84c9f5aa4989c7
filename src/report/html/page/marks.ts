import { isSameDecision, type Mark, type Stance } from '../../../model/decisions.js';
import type { PageFinding } from '../page-data.js';
import { FINDINGS, OVERVIEW } from './content.js';

/** By the file's address, so that marks outlive a report that is made again in the same place. */
const STORAGE_KEY = `dedup marks ${location.pathname} ${OVERVIEW.handedOn?.time ?? ''}`;

type Choice = Pick<Mark, 'decision' | 'reason'>;

/** The decisions made in this page that the baseline doesn't have yet. */
class Marks {
  /** False where the browser keeps nothing, as in a sandboxed frame. */
  areKept = true;
  private pending = new Map<string, Mark>();
  /** For each step, the marks that it changed, as they were before. */
  private readonly history: Map<string, Mark | undefined>[] = [];
  private readonly listeners: (() => void)[] = [];

  constructor() {
    this.load();
    addEventListener('storage', ({ key }) => key === STORAGE_KEY && this.load());
    addEventListener('beforeunload', (event) => !this.areKept && this.all().length > 0 && event.preventDefault());
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Those on this page's findings. A narrower report in the same place leaves the others stored. */
  all(): Mark[] {
    return FINDINGS.flatMap(({ id }) => this.pending.get(id) ?? []);
  }

  has({ id }: PageFinding): boolean {
    return this.pending.has(id);
  }

  choiceOn({ id, decided }: PageFinding): Choice {
    const { decision, reason } = this.pending.get(id) ?? decided ?? { decision: 'undecided' };
    return { decision, reason };
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** One step for undo, unless it `continues` the last, as the next letter of a reason does. */
  set(findings: PageFinding[], decision: Stance, reason?: string, continues = false): void {
    if (!continues) this.remember(findings);
    for (const { id, decided } of findings) {
      const mark = { id, decision, reason: (decision !== 'undecided' && reason?.trim()) || undefined, replaces: decided };
      if (isSameDecision(mark, decided)) this.pending.delete(id);
      else this.pending.set(id, mark);
    }
    this.save();
  }

  discard(): void {
    const marks = this.all();
    this.remember(marks);
    for (const { id } of marks) this.pending.delete(id);
    this.save();
  }

  /** Returns the ids that it changed. */
  undo(): string[] {
    const step = this.history.pop() ?? new Map<string, undefined>();
    for (const [id, mark] of step) {
      if (mark) this.pending.set(id, mark);
      else this.pending.delete(id);
    }
    this.save();
    return [...step.keys()];
  }

  private remember(changed: { id: string }[]): void {
    this.history.push(new Map(changed.map(({ id }) => [id, this.pending.get(id)])));
  }

  /** A mark is done with once the baseline has changed under it, whether by this mark or by someone else's decision. */
  private load(): void {
    const byId = (marks: Mark[] = []): Map<string, Mark> => new Map(marks.map((mark) => [mark.id, mark]));
    let stored: string | null = null;
    try {
      stored = localStorage.getItem(STORAGE_KEY);
      this.pending = byId(stored === null ? OVERVIEW.handedOn?.marks : JSON.parse(stored));
    } catch {
      this.pending = byId(OVERVIEW.handedOn?.marks);
    }
    const done = FINDINGS.filter(
      ({ id, decided }) => this.pending.has(id) && !isSameDecision(this.pending.get(id)?.replaces, decided),
    );
    for (const { id } of done) this.pending.delete(id);
    if (done.length > 0) this.save();
    else this.tell();
  }

  private save(): void {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify([...this.pending.values()]));
      this.areKept = true;
    } catch {
      this.areKept = false;
    }
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

export const marks = new Marks();

/** Conflicts, possible ones, and false alarms that were dismissed. */
export function isDecidable({ relation, decided }: PageFinding): boolean {
  return relation !== undefined || decided !== undefined;
}
