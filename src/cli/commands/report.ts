import { type Command, Option } from 'commander';
import { withMinConfidence } from '../../gate/refile.js';
import { DedupError } from '../../model/errors.js';
import type { ViewChoice } from '../../report/tuning/render-views.js';
import { addStateOptions, share } from '../options.js';
import { addReportOptions, emitReport, printReport, type ReportFlags, reportOptions, wholeNumberFrom } from '../print-report.js';
import { type StateFlags, withSavedAudit } from '../saved-audit.js';

const EXAMPLES = `
Examples:
  dedup report --top 20
  dedup report --format html --output report.html
  dedup report --document 'billing/**' --format markdown
  dedup report --decision to-fix --format markdown     what is left to fix, by owner
  dedup report --kind negation,obligation
  dedup report --all --format csv --output findings.csv
  dedup report --shortest     to choose --min-length
  dedup report --histogram    to choose --threshold
  dedup report --sample 50    to see what the chunks look like`;

export function register(program: Command): void {
  const command = program.command('report').description('print the saved audit, without reading the corpus again');
  addReportOptions(command)
    .option('--min-confidence <0-1>', 'move the line between conflicts and possible ones, for this report', share)
    .addOption(new Option('--shortest', 'the shortest duplicates, also those under the length floor').conflicts('kind'))
    .addOption(new Option('--histogram', 'bands of similarity, with examples from each').conflicts('kind'))
    .addOption(new Option('--sample [count]', 'random chunks').preset('50').argParser(wholeNumberFrom(1)).conflicts('kind'))
    .option('--seed <number>', 'draws another --sample (default: 1)', wholeNumberFrom(0));
  addStateOptions(command).addHelpText('after', EXAMPLES).action(report);
}

async function report(flags: ReportFlags & ViewChoice & StateFlags & { minConfidence?: number }): Promise<void> {
  if (flags.seed !== undefined && flags.sample === undefined) throw new DedupError('--seed needs --sample.');
  await withSavedAudit(flags, async (saved) => {
    const audit = flags.minConfidence === undefined ? saved : withMinConfidence(saved, flags.minConfidence);
    if (!flags.shortest && !flags.histogram && flags.sample === undefined) return printReport(audit, flags);
    const { renderViews } = await import('../../report/tuning/render-views.js');
    await emitReport(audit, renderViews(audit, flags, reportOptions(flags)), flags.output);
  });
}
