import type { Command } from 'commander';
import { DEFAULT_SETTINGS } from '../../model/settings.js';
import { addReadOptions, share } from '../options.js';
import { addReportOptions, printReport } from '../print-report.js';
import { auditWithProgress } from '../progress.js';
import { resolveSettings } from '../settings.js';

const EXAMPLES = `
Examples:
  dedup audit ./corpus
  dedup audit manuals 'policies/**/*.pdf' --exclude drafts
  dedup audit chunks.jsonl --text-field body --format json
  dedup audit 'postgres://localhost/rag?table=chunks'
  dedup audit ./corpus --chunker window --chunk-size 500 --overlap 100`;

export function register(program: Command): void {
  const { model, similarityThreshold } = DEFAULT_SETTINGS;
  const command = program
    .command('audit')
    .description('read a corpus, save the audit and print the report')
    .argument('<paths...>', 'files, folders, globs and store URLs');
  addReadOptions(addReportOptions(command))
    .option('--semantic', 'also look for paraphrases, with a local embedding model')
    .option('--model <name>', `the model's name or folder (default: ${model})`)
    .option(
      '--similarity-threshold <0-1>',
      `the cosine from which chunks are paraphrases (default: ${similarityThreshold})`,
      share,
    )
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[]) => {
      const audit = await auditWithProgress(paths, await resolveSettings(command.opts()));
      await printReport(audit, command.opts()).finally(() => audit.close());
    });
}
