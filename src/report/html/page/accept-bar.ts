import { figure, shellWord } from '../../phrases.js';
import { button, element, fill } from './dom.js';

/** Windows takes 8,191 characters for a command, which is a few more ids than these. */
const IDS_A_COMMAND = 400;

/** Holds the ticked conflicts, and shows the command that accepts them. */
export class AcceptBar {
  onChange: (() => void) | undefined;
  private readonly ticked = new Set<string>();
  private readonly count = element('strong', '');
  private readonly command = element('code', { class: 'command', 'aria-label': 'Command' });
  private readonly reason = element('input', { type: 'text', placeholder: 'Reason', 'aria-label': 'Reason' });
  private readonly copier = button('primary', () => this.copy(), 'Copy');
  readonly node = element(
    'footer',
    { class: 'accept', hidden: 'hidden' },
    ...[this.count, this.command, this.reason, this.copier],
    button('link', () => this.clear(), 'Untick all'),
  );

  constructor() {
    this.reason.addEventListener('input', () => this.update());
  }

  has(id: string): boolean {
    return this.ticked.has(id);
  }

  toggle(id: string): void {
    if (!this.ticked.delete(id)) this.ticked.add(id);
    this.update();
  }

  tick(ids: string[]): void {
    for (const id of ids) this.ticked.add(id);
    this.update();
  }

  private clear(): void {
    this.ticked.clear();
    this.update();
  }

  private update(): void {
    const ids = [...this.ticked];
    const reason = this.reason.value.trim();
    const commands: string[] = [];
    for (let first = 0; first < ids.length; first += IDS_A_COMMAND) {
      commands.push(
        `dedup accept ${ids.slice(first, first + IDS_A_COMMAND).join(' ')}${reason && ` --reason ${shellWord(reason)}`}`,
      );
    }
    this.command.textContent = commands.join('\n');
    fill(this.count, `${figure(ids.length)} ticked`);
    fill(this.copier, 'Copy');
    this.node.hidden = ids.length === 0;
    this.onChange?.();
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.command.textContent ?? '');
      fill(this.copier, 'Copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(this.command);
      fill(this.copier, 'Press Ctrl+C');
    }
  }
}
