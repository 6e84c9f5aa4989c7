import { type Command, Option } from 'commander';
import type { RestoreOptions } from '../../api/collapse.js';
import type { UndoOptions } from '../../collapse/apply/undo.js';
import { DedupError } from '../../model/errors.js';
import { counted, figure } from '../../report/phrases.js';
import { plainText } from '../../report/terminal-text.js';
import { warn } from '../messages.js';

const EXAMPLES = `
Examples:
  dedup restore chunks.jsonl --output original.jsonl
  dedup restore chunks.jsonl --restore-file vault/chunks.jsonl.restore --output original.jsonl
  dedup restore chunks.jsonl --to chroma://localhost:8000/manuals`;

export function register(program: Command): void {
  program
    .command('restore')
    .description('undo a collapse, or its apply to a store; it needs neither the corpus nor the audit')
    .argument('<file>', 'the collapsed file')
    .option('-o, --output <file>', 'the JSON Lines file to write')
    .option('--restore-file <file>', 'where the restore file is (default: <file>.restore)')
    .addOption(new Option('--to <url>', 'the store in which to undo the latest apply').conflicts(['output', 'restoreFile']))
    .option('--keep-changed', 'with --to, leave records that have changed since the apply, and restore the rest')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(file: string, { to, keepChanged, output, restoreFile }: Partial<RestoreOptions & UndoOptions>): Promise<void> {
  if (to !== undefined) return restoreStore(file, { to, keepChanged });
  if (output === undefined) throw new DedupError('Give --output, the file to write, or --to, the store to put back.');
  const { restore } = await import('../../api/collapse.js');
  const { lines } = await restore(file, { output, restoreFile });
  console.log(plainText(`Restored ${counted(lines, 'line')} to ${output}.`));
}

async function restoreStore(file: string, options: UndoOptions): Promise<void> {
  const { undoApply } = await import('../../collapse/apply/undo.js');
  const { store, putBack, reverted, removed, changed, earlier } = await undoApply(file, options);
  if (changed > 0) warn(`records that have changed since the apply, and were left alone: ${figure(changed)}`);
  const steps = `${counted(putBack, 'record')} put back, ${figure(reverted)} reverted, ${figure(removed)} removed`;
  console.log(plainText(`Restored ${store}: ${steps}.`));
  if (earlier > 0) console.log('The same command again undoes the apply before that one.');
}
