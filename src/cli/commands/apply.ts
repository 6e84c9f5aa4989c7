import type { Command } from 'commander';
import type { ApplyOptions, ApplyResult } from '../../collapse/apply/apply.js';
import { counted, figure } from '../../report/phrases.js';
import { plainText } from '../../report/terminal-text.js';

const EXAMPLES = `
Examples:
  dedup apply plan --to 'postgres://localhost/rag?table=chunks'
  dedup apply plan --to chroma://localhost:8000/manuals --yes
  dedup apply plan --to 'lancedb://store?table=chunks' --model Xenova/all-MiniLM-L6-v2 --yes

It saves what it replaces beside the collapsed file, and can be run again if it is interrupted.`;

export function register(program: Command): void {
  program
    .command('apply')
    .description('show what a plan would do to a store; with --yes, do it')
    .argument('<dir>', 'the folder that collapse --plan wrote')
    .requiredOption('--to <url>', 'the store')
    .option('-y, --yes', 'change the store')
    .option('--model <name>', "the store's embedding model, for texts that are new to it")
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(folder: string, options: ApplyOptions): Promise<void> {
  const { applyPlan } = await import('../../collapse/apply/apply.js');
  for (const line of summary(await applyPlan(folder, options), options)) console.log(plainText(line));
}

function* summary(result: ApplyResult, { model }: ApplyOptions): Iterable<string> {
  const { store, upserts, updates, deletes, toEmbed, done, undoFile, collapsedFile } = result;
  if (upserts + updates + deletes === 0) {
    yield `Nothing to do: ${store} is as the plan would leave it.`;
    return;
  }
  const embedded = upserts > 0 ? ` (${figure(toEmbed)} embedded)` : '';
  const steps = `${counted(deletes, 'delete')}, ${counted(updates, 'metadata update')}, ${counted(upserts, 'upsert')}${embedded}`;
  yield `${undoFile ? 'Applied' : 'Would apply'} to ${store}: ${steps}.`;
  if (done > 0) yield `Done already: ${counted(done, 'step')}.`;
  if (undoFile) {
    yield `dedup restore ${collapsedFile} --to URL undoes this with ${undoFile}, which holds text of every scope.`;
    return;
  }
  yield `Nothing was written. To do it, add --yes${toEmbed > 0 && model === undefined ? " and the store's --model" : ''}.`;
}
