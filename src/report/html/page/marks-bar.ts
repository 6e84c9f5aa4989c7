import type { MarksFile } from '../../../model/decisions.js';
import { counted } from '../../phrases.js';
import { acceptCommand, acceptCommands } from './accept-commands.js';
import { button, download, element, fill } from './dom.js';
import { marks } from './marks.js';

const MARKS_FILE = 'dedup-marks.json';

/** Shows what takes this page's marks into the baseline: commands to copy, or a file. */
export class MarksBar {
  private readonly count = element('strong', '');
  private readonly advice = element('span', 'hint');
  private readonly command = element('code', { class: 'command', 'aria-label': 'Command' });
  private readonly copier = button('primary', () => this.copy());
  private readonly saver = button('secondary', () => this.saveFile(), 'Save marks as a file');
  private readonly discarder = button('link', () => marks.discard(), 'Discard all');
  private readonly undoer: HTMLElement;
  readonly node: HTMLElement;

  constructor(undo: () => void) {
    this.undoer = button('link', undo, 'Undo');
    const parts = [element('p', '', this.count, this.advice), this.command, this.copier, this.saver, this.undoer, this.discarder];
    this.node = element('footer', { class: 'marks', 'aria-label': 'Marks' }, ...parts);
    marks.onChange(() => this.update());
    this.update();
  }

  async copy(): Promise<void> {
    if (this.copier.hidden) return;
    try {
      await navigator.clipboard.writeText(this.command.textContent ?? '');
      fill(this.copier, 'Copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(this.command);
      fill(this.copier, 'Press Ctrl+C');
    }
  }

  saveFile(): void {
    if (this.saver.hidden) return;
    const file: MarksFile = { formatVersion: 1, marks: marks.all() };
    download(MARKS_FILE, 'application/json', [JSON.stringify(file, null, 2), '\n']);
    this.showCommands([acceptCommand(['--from', MARKS_FILE])]);
    fill(this.advice, 'Put the file where the audit ran, and run:');
  }

  private update(): void {
    const pending = marks.all();
    this.showCommands(acceptCommands(pending));
    fill(this.count, counted(pending.length, 'mark'));
    const advice = marks.areKept ? 'Not in the baseline until you run:' : 'This browser will forget them. Run:';
    fill(this.advice, pending.length > 0 && advice);
    for (const part of [this.command, this.copier, this.saver, this.discarder]) part.hidden = pending.length === 0;
    this.undoer.hidden = !marks.canUndo;
    this.node.hidden = pending.length === 0 && !marks.canUndo;
  }

  private showCommands(commands: string[]): void {
    this.command.textContent = commands.join('\n');
    fill(this.copier, commands.length > 1 ? `Copy ${counted(commands.length, 'command')}` : 'Copy');
  }
}
