import { type Command, Option } from 'commander';
import { addStateOptions } from '../options.js';
import { addBaselineOption, type PlaceFlags, printWithDecisions, terminalOptions } from '../print-report.js';
import { withSavedAudit } from '../saved-audit.js';

const EXAMPLES = `
Examples:
  dedup show 3829cb52
  dedup show 3829 --format json`;

export function register(program: Command): void {
  const command = program
    .command('show')
    .description('print a finding with all its sources, their surroundings and the reason for the verdict')
    .argument('<id>', 'the id of a finding or repeated text in a report; a unique start is enough')
    .addOption(new Option('--format <format>', 'how to print it').choices(['text', 'json']).default('text'))
    .option('-o, --output <file>', 'write it to this file');
  addStateOptions(addBaselineOption(command)).addHelpText('after', EXAMPLES).action(show);
}

async function show(id: string, flags: PlaceFlags & { format: 'text' | 'json'; output?: string }): Promise<void> {
  const { renderDetail } = await import('../../report/show/show.js');
  await withSavedAudit(flags, (audit) =>
    printWithDecisions(audit, flags, (decided) =>
      renderDetail(audit, id, flags.format, { ...terminalOptions(flags.output), ...decided }),
    ),
  );
}
