import type { Command } from 'commander';
import type { RestoreOptions } from '../../api/collapse.js';
import { counted } from '../../report/phrases.js';
import { plainText } from '../../report/terminal-text.js';

const EXAMPLES = `
Examples:
  dedup restore chunks.jsonl --output original.jsonl
  dedup restore chunks.jsonl --restore-file vault/chunks.jsonl.restore --output original.jsonl`;

export function register(program: Command): void {
  program
    .command('restore')
    .description('undo a collapse; it needs neither the corpus nor the audit')
    .argument('<file>', 'the collapsed file')
    .requiredOption('-o, --output <file>', 'the JSON Lines file to write')
    .option('--restore-file <file>', 'where the restore file is (default: <file>.restore)')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(file: string, options: RestoreOptions): Promise<void> {
  const { restore } = await import('../../api/collapse.js');
  const { lines } = await restore(file, options);
  console.log(plainText(`Restored ${counted(lines, 'line')} to ${options.output}.`));
}
