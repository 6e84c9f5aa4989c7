import { isCancel, Prompt, TextPrompt } from '@clack/core';
import { printable } from '../../report/terminal-text.js';
import { columnsOf } from '../../report/text/columns.js';
import { Screen, withLineEnds } from '../../report/text/screen.js';
import { terminalOptions } from '../print-report.js';

/** Each key with what it does. */
export type Keys = [key: string, action: string][];

/** At the window's width of the moment. */
export function currentScreen(): Screen {
  return new Screen(terminalOptions());
}

export function printLines(lines: Iterable<string>): void {
  process.stdout.write([...withLineEnds(lines)].join(''));
}

export function say(sentence: string): void {
  printLines(currentScreen().paragraph(sentence));
}

/** Ends at the first of its keys. Enter is none of them, so that a stray one decides nothing. */
class KeyPrompt extends Prompt<string> {
  constructor(keys: Keys, unlisted: Keys) {
    const actions = new Map([...keys, ...unlisted]);
    super(
      { render: () => (['submit', 'cancel'].includes(this.state) ? `> ${actions.get(this.value ?? 'q')}` : legend(keys)) },
      false,
    );
    this.on('key', (character, { ctrl, meta, name }) => {
      const key = ctrl && name === 'd' ? 'q' : (character?.toLowerCase() ?? '');
      if (meta || !actions.has(key)) return;
      this.value = key;
      this.state = 'submit';
    });
  }

  protected override _shouldSubmit(): boolean {
    return false;
  }
}

function legend(keys: Keys): string {
  const { width, paint } = currentScreen();
  const lines: string[] = [];
  for (const [key, action] of keys) {
    const entry = `${paint.bold.cyan(`[${key}]`)} ${action}`;
    const joined = `${lines.at(-1)}  ${entry}`;
    if (lines.length > 0 && columnsOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(entry);
  }
  return lines.join('\n');
}

/** "q" is always on offer, and Escape, Ctrl+C and Ctrl+D mean the same. The legend leaves `unlisted` out. */
export async function askKey(keys: Keys, unlisted: Keys = []): Promise<string> {
  const key = await new KeyPrompt([...keys, ['q', 'quit']], unlisted).prompt();
  return typeof key === 'string' ? key : 'q';
}

/** Undefined where the reader backs out. */
export async function askText(label: string, initial = ''): Promise<string | undefined> {
  const prompt = new TextPrompt({
    initialUserInput: printable(initial),
    render(): string {
      return `${label}: ${this.state === 'submit' || this.state === 'cancel' ? this.userInput : this.userInputWithCursor}`;
    },
  });
  const answer = await prompt.prompt();
  return isCancel(answer) ? undefined : prompt.userInput.trim();
}
