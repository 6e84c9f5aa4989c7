import type { CheckResult } from '../../gate/check.js';
import { shortId } from '../phrases.js';
import { plainText } from '../terminal-text.js';

const MOST_NAMES = 100;

/** The flags of `check` that `accept` needs too. */
export type SharedFlags = Partial<Record<'baseline' | 'state' | 'config', string>>;

const ADVICE =
  'To accept that, run this (or add --as to-fix, --as false-alarm) and commit the baseline. On another machine, run the check there first:';

/** Accepts all that made the check fail. */
export function acceptCommand({ conflicts, unread }: CheckResult, flags: SharedFlags): string {
  const shortIdsAreUnique = new Set(conflicts.map(({ id }) => shortId(id))).size === conflicts.length;
  const ids = conflicts.filter(({ fails }) => fails).map(({ id }) => (shortIdsAreUnique ? shortId(id) : id));
  const files = new Set(unread.map(({ document }) => (document.startsWith('-') ? `./${document}` : document)));
  const names = [...ids, ...files];
  const options = (['baseline', 'state', 'config'] as const).flatMap((flag) =>
    flags[flag] === undefined ? [] : [`--${flag}`, flags[flag]],
  );
  return ['dedup', 'accept', ...(names.length > MOST_NAMES ? ['--all'] : names), ...options].map(quote).join(' ');
}

/** The last lines of a run that failed. The command is never wrapped, so that it can be copied. */
export function acceptLines(command: string | undefined): string[] {
  return command === undefined ? [] : [ADVICE, `  ${command.replace(/[^ ]+/g, plainText)}`];
}

function quote(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  if (process.platform === 'win32') return `"${word}"`;
  // The empty quotes keep a CI runner from reading "##[" in a name as a command.
  return `'${word.replaceAll("'", "'\\''").replace(/#(?=#)/g, "#''")}'`;
}
