import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Acceptance } from '../../gate/accept.js';
import { DECISIONS, type Decision, type Mark } from '../../model/decisions.js';
import { DedupError } from '../../model/errors.js';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.js';
import { counted, shortId } from '../../report/phrases.js';
import { plainText } from '../../report/terminal-text.js';
import { warn } from '../messages.js';
import { addStateOptions } from '../options.js';
import { baselineOf } from '../print-report.js';

interface AcceptFlags extends Partial<Settings> {
  all?: boolean;
  as?: Decision;
  undo?: boolean;
  from?: string;
  prune?: boolean;
  reason?: string;
}

const IDS_NAMED = 10;

const EXAMPLES = `
It works from the saved audit, so run "dedup check" or "dedup audit" first.

Examples:
  dedup accept --all                          start from today's conflicts and skipped files
  dedup accept 7f3a91c2 --reason "v3 units keep the old valve"
  dedup accept 3829cb52 --as to-fix           real, and someone has to mend it
  dedup accept 5d10e4f7 --as false-alarm      no conflict at all
  dedup accept --from dedup-marks.json        what was marked in the HTML report
  dedup accept manuals/scan.pdf               a file that is known to be unreadable
  dedup accept --prune                        drop entries that match nothing`;

export function register(program: Command): void {
  const command = program
    .command('accept')
    .description('record decisions on conflicts, and skipped files, in the baseline')
    .argument('[ids...]', 'ids of conflicts, or their first characters, and names of skipped files')
    .addOption(new Option('--as <decision>', 'what was decided (default: intended)').choices(DECISIONS))
    .option('--all', 'every conflict and skipped file of the saved audit that has no decision yet')
    .addOption(new Option('--undo', 'take the decision on these back').conflicts(['as', 'all', 'reason']))
    .addOption(new Option('--from <file>', 'the marks that the HTML report saved').conflicts(['as', 'undo', 'reason']))
    .option('--prune', 'remove entries that match nothing')
    .option('--reason <text>', 'why, for whoever reads the baseline')
    .option('--baseline <file>', `the file to write (default: ${DEFAULT_SETTINGS.baseline})`);
  addStateOptions(command).addHelpText('after', EXAMPLES).action(run);
}

async function run(names: string[], flags: AcceptFlags): Promise<void> {
  const { all, prune, reason, from } = flags;
  if (names.length === 0 && !all && !prune && from === undefined) {
    throw new DedupError('Name the conflicts to accept by id, or give --all, --from or --prune.');
  }
  const [{ resolveSettings }, { withBaselineLock }, { accept }, { readMarks }] = await Promise.all([
    import('../settings.js'),
    import('../baseline-lock.js'),
    import('../../gate/accept.js'),
    import('../../gate/marks-file.js'),
  ]);
  const { state, baseline, maintained } = await resolveSettings(flags);
  const marks = from === undefined ? [] : readMarks(from);
  await withBaselineLock(flags, async (audit) => {
    if (marks.length > 0 && !marks.some(({ id }) => audit.lookUp(id).length > 0)) {
      throw new DedupError(
        `The saved audit in ${state} has none of the conflicts in ${from}. Audit the corpus of that report first.`,
      );
    }
    const decision = flags.undo ? 'undecided' : flags.as;
    const outcome = accept(audit, { baseline, maintained, names, all, prune, decision, reason, marks });
    warnOfMarks(outcome.unknown, 'the saved audit no longer has the conflict');
    warnOfMarks(outcome.overtaken, 'the decision in the baseline has changed since the report was made');
    const shown = await baselineOf(audit, flags);
    if (resolve(shown.path) !== resolve(baseline)) {
      warn(`The saved audit was run with --baseline ${shown.flag}, so its reports won't show what goes into ${baseline}.`);
    }
    process.stdout.write(`${outcomeSentences(outcome, flags).join(' ')} Wrote ${plainText(baseline)}.\n`);
  });
}

function warnOfMarks(marks: Mark[], cause: string): void {
  const ids = marks.slice(0, IDS_NAMED).map(({ id }) => shortId(id));
  if (marks.length > IDS_NAMED) ids.push('…');
  if (marks.length > 0) warn(`Left out ${counted(marks.length, 'mark')}, as ${cause}: ${ids.join(', ')}`);
}

function outcomeSentences({ conflicts, skippedFiles, pruned }: Acceptance, flags: AcceptFlags): string[] {
  const listOf = (count: number): string =>
    [count > 0 && counted(count, 'conflict'), skippedFiles > 0 && counted(skippedFiles, 'skipped file')]
      .filter(Boolean)
      .join(' and ');
  const accepted = flags.undo ? '' : listOf(conflicts.intended);
  const sentences = [
    accepted && `Accepted ${accepted}.`,
    conflicts['to-fix'] > 0 && `Recorded ${counted(conflicts['to-fix'], 'conflict')} to fix.`,
    conflicts['false-alarm'] > 0 && `Dismissed ${counted(conflicts['false-alarm'], 'false alarm')}.`,
    (flags.undo || conflicts.undecided > 0) && `Took back the decision on ${listOf(conflicts.undecided) || '0 conflicts'}.`,
  ].filter((sentence): sentence is string => Boolean(sentence));
  if (sentences.length === 0 && (flags.all || !flags.prune)) sentences.push('Accepted 0 conflicts.');
  if (flags.prune) sentences.push(`Pruned ${pruned} stale ${pruned === 1 ? 'entry' : 'entries'}.`);
  return sentences;
}
