import type { Mark } from '../../../model/decisions.js';
import { groupBy } from '../../../text/group-by.js';
import { shellWord } from '../../phrases.js';
import { printable } from '../../terminal-text.js';
import { OVERVIEW } from './content.js';

/** Windows takes 8,191 characters for a command, which is a few more ids than these. */
const IDS_A_COMMAND = 400;

export function acceptCommand(words: string[]): string {
  return ['dedup accept', ...[...words, ...OVERVIEW.placeFlags].map((word) => shellWord(printable(word)))].join(' ');
}

/** One command for the marks of each decision and reason. */
export function acceptCommands(marks: Mark[]): string[] {
  return [...groupBy(marks, (mark) => JSON.stringify(flagsOf(mark))).values()].flatMap((alike) => {
    const commands: string[] = [];
    for (let first = 0; first < alike.length; first += IDS_A_COMMAND) {
      commands.push(acceptCommand([...alike.slice(first, first + IDS_A_COMMAND).map(({ id }) => id), ...flagsOf(alike[0])]));
    }
    return commands;
  });
}

function flagsOf({ decision, reason, replaces }: Mark): string[] {
  if (decision === 'undecided') return ['--undo'];
  // Without the flag, an earlier reason would stay.
  return ['--as', decision, ...(reason || replaces?.reason ? ['--reason', reason ?? ''] : [])];
}
