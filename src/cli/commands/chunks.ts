import type { Command } from 'commander';
import { addStateOptions } from '../options.js';
import { emitReport } from '../print-report.js';
import { withSavedAudit } from '../saved-audit.js';

const EXAMPLES = `
Examples:
  dedup chunks | head -3
  dedup chunks --output chunks.jsonl`;

export function register(program: Command): void {
  const command = program
    .command('chunks')
    .description('print what the last audit read, one chunk a line, as JSON')
    .option('-o, --output <file>', 'write them to this file');
  addStateOptions(command)
    .addHelpText('after', EXAMPLES)
    .action(async ({ output }: { output?: string }) => {
      const { chunkLines } = await import('../../report/chunk-lines.js');
      await withSavedAudit(command.opts(), (audit) => emitReport(audit, chunkLines(audit), output));
    });
}
