import { type Command, Option } from 'commander';
import { DedupError } from '../../model/errors.js';
import { DEFAULT_SETTINGS } from '../../model/settings.js';
import { CHECK_FORMATS } from '../../report/ci/formats.js';
import { addReadOptions } from '../options.js';
import type { CheckFlags } from '../print-check.js';
import { wholeNumberFrom } from '../print-report.js';

const EXIT_CODES = { newConflicts: 1, couldNotRun: 2 };
const STORE_URL = /^[a-z][a-z\d+]+:\/\//i;

const EXAMPLES = `
Examples:
  dedup check docs                            fail on conflicts that the baseline lacks
  dedup check docs --since origin/main        fail on those that a commit did not have
  dedup check docs --format github            annotate a pull request
  dedup check docs --format sarif --output dedup.sarif

Exit codes: 0 passed, 1 new conflicts, 2 could not run or could not read a file.`;

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('audit, and fail on new conflicts')
    .argument('<paths...>', 'files, folders and globs')
    .option('--baseline <file>', `the accepted conflicts (default: ${DEFAULT_SETTINGS.baseline})`)
    .option('--since <git-ref>', "accept that commit's conflicts, and fail on copies that have drifted apart since")
    .addOption(
      new Option('--fail-on <relation>', 'which new conflicts fail (default: any)').choices(['any', 'version', 'cross-document']),
    )
    .option('--allow-skipped', 'pass although some files or records could not be read')
    .addOption(new Option('--format <format>', "by default what --output's extension says, else text").choices(CHECK_FORMATS))
    .option('-o, --output <file>', 'write the report to this file')
    .option('--all', 'list every new conflict, and in json, csv and html the other findings too')
    .option('--top <count>', 'how many of the most frequent texts json, csv and html list', wholeNumberFrom(0));
  addReadOptions(command).addHelpText('after', EXAMPLES).action(check);
}

async function check(paths: string[], flags: CheckFlags): Promise<void> {
  const [{ resolveSettings }, { auditWithProgress }] = await Promise.all([import('../settings.js'), import('../progress.js')]);
  const settings = await resolveSettings(flags);
  if (flags.since !== undefined && paths.some((path) => STORE_URL.test(path))) {
    throw new DedupError('--since compares files with a commit, and a store has no history. Use a baseline.');
  }
  const [audit, { checkAudit }, { runAudit }, { printCheck }] = await Promise.all([
    auditWithProgress(paths, settings),
    import('../../gate/check.js'),
    import('../../pipeline/audit.js'),
    import('../print-check.js'),
  ]);
  try {
    const since = flags.since === undefined ? undefined : { ref: flags.since, runAudit };
    const result = await checkAudit(audit, { allowSkipped: flags.allowSkipped, since });
    await printCheck(result, flags);
    if (!result.passed) process.exitCode = result.unread.length > 0 ? EXIT_CODES.couldNotRun : EXIT_CODES.newConflicts;
  } finally {
    audit.close();
  }
}
