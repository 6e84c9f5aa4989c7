import type { Command } from 'commander';
import type { Acceptance } from '../../gate/accept.js';
import { DedupError } from '../../model/errors.js';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.js';
import { addStateOptions } from '../options.js';

interface AcceptFlags extends Partial<Settings> {
  all?: boolean;
  prune?: boolean;
  reason?: string;
}

const EXAMPLES = `
It works from the saved audit, so run "dedup check" or "dedup audit" first.

Examples:
  dedup accept --all                          start from today's conflicts and skipped files
  dedup accept 7f3a91c2 --reason "v3 units keep the old valve"
  dedup accept manuals/scan.pdf               a file that is known to be unreadable
  dedup accept --prune                        drop entries that match nothing`;

export function register(program: Command): void {
  const command = program
    .command('accept')
    .description('record conflicts and skipped files in the baseline')
    .argument('[ids...]', 'ids of conflicts, or their first characters, and names of skipped files')
    .option('--all', 'every conflict and skipped file of the saved audit')
    .option('--prune', 'remove entries that match nothing')
    .option('--reason <text>', 'why, for whoever reads the baseline')
    .option('--baseline <file>', `the file to write (default: ${DEFAULT_SETTINGS.baseline})`);
  addStateOptions(command).addHelpText('after', EXAMPLES).action(run);
}

async function run(names: string[], flags: AcceptFlags): Promise<void> {
  const { all, prune, reason } = flags;
  if (names.length === 0 && !all && !prune) throw new DedupError('Name the conflicts to accept by id, or give --all or --prune.');
  const [{ resolveSettings }, { openAudit }, { accept }] = await Promise.all([
    import('../settings.js'),
    import('../../state/saved-audit.js'),
    import('../../gate/accept.js'),
  ]);
  const { state, baseline, maintained } = await resolveSettings(flags);
  const audit = openAudit(state);
  try {
    await printOutcome(accept(audit, { baseline, maintained, names, all, prune, reason }), baseline, flags);
  } finally {
    audit.close();
  }
}

async function printOutcome(
  { conflicts, skippedFiles, pruned }: Acceptance,
  baseline: string,
  flags: AcceptFlags,
): Promise<void> {
  const [{ counted }, { plainText }] = await Promise.all([
    import('../../report/phrases.js'),
    import('../../report/terminal-text.js'),
  ]);
  const accepted = [
    (conflicts > 0 || (flags.all && skippedFiles === 0)) && counted(conflicts, 'conflict'),
    skippedFiles > 0 && counted(skippedFiles, 'skipped file'),
  ].filter(Boolean);
  const sentences = [
    accepted.length > 0 && `Accepted ${accepted.join(' and ')}.`,
    flags.prune && `Pruned ${pruned} stale ${pruned === 1 ? 'entry' : 'entries'}.`,
    `Wrote ${plainText(baseline)}.`,
  ];
  process.stdout.write(`${sentences.filter(Boolean).join(' ')}\n`);
}
