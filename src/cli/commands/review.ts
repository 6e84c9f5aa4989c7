import type { Command } from 'commander';
import { DedupError } from '../../model/errors.js';
import { CONFLICT_KINDS } from '../../model/findings.js';
import { addStateOptions, share } from '../options.js';
import { addBaselineOption, addNarrowingOptions } from '../print-report.js';
import type { ReviewFlags } from '../review/agenda.js';
import { withSavedAudit } from '../saved-audit.js';

const EXAMPLES = `
It works from the saved audit, saves each decision in the baseline at once, and next time goes on with what is undecided.

Examples:
  dedup review
  dedup review --owner billing
  dedup review --kind possible       those under the line
  dedup review --decision to-fix     to mend them, with "e" for your editor`;

export function register(program: Command): void {
  const command = program.command('review').description('decide on the conflicts one by one, in the terminal');
  addNarrowingOptions(command, [...CONFLICT_KINDS, 'conflict', 'possible'])
    .option('--min-confidence <0-1>', 'move the line between conflicts and possible ones, for this review', share)
    .option('--settings', 'only the questions on product names and the order of versions');
  addStateOptions(addBaselineOption(command)).addHelpText('after', EXAMPLES).action(review);
}

async function review(flags: ReviewFlags & { settings?: boolean }): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new DedupError(
      'dedup review needs a terminal. Without one, use "dedup report --output report.html", or "dedup accept <id> --as <decision>".',
    );
  }
  const [{ agendaOf }, { ConflictReview }, { askAboutSettings }] = await Promise.all([
    import('../review/agenda.js'),
    import('../review/conflict-review.js'),
    import('../review/settings-questions.js'),
  ]);
  const agenda = flags.settings ? undefined : await withSavedAudit(flags, (audit) => agendaOf(audit, flags));
  const isThrough = !agenda || (await new ConflictReview(agenda, flags).run());
  if (isThrough) await askAboutSettings(flags);
}
