import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { DedupError } from '../model/errors.js';
import { PACKAGE_ROOT } from '../model/package-root.js';
import { guardOutput } from './guard-output.js';
import { printError } from './messages.js';
import { noteOutputs } from './note-outputs.js';

const COULD_NOT_RUN = 2;
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  audit: () => import('./commands/audit.js'),
  report: () => import('./commands/report.js'),
  show: () => import('./commands/show.js'),
  review: () => import('./commands/review.js'),
  check: () => import('./commands/check.js'),
  accept: () => import('./commands/accept.js'),
  chunks: () => import('./commands/chunks.js'),
  collapse: () => import('./commands/collapse.js'),
  apply: () => import('./commands/apply.js'),
  restore: () => import('./commands/restore.js'),
};

const EXAMPLES = `
Examples:
  dedup audit ./corpus                   read the corpus and print the report
  dedup report --format html --output report.html
  dedup review                           decide on the conflicts, one by one
  dedup check ./corpus                   fail on conflicts that are not in the baseline
  dedup collapse --output chunks.jsonl   write each text once, with all its sources

Exit codes: 0 success; 1 the check failed on new conflicts; 2 bad input or another fault.`;

export async function main(argv: string[]): Promise<void> {
  process.stdout.on('error', onOutputError);
  // Node would end with 1, which a pipeline reads as new conflicts.
  process.on('uncaughtException', (error) => process.exit(explain(error)));
  try {
    const program = await buildProgram(argv[2]);
    await program.parseAsync(argv);
  } catch (error) {
    process.exitCode = explain(error);
  }
}

async function buildProgram(chosen: string | undefined): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL('package.json', PACKAGE_ROOT), 'utf8'));
  const program = new Command('dedup')
    .description('Audit a document corpus before it is indexed: repeated texts, and near-duplicates that disagree.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({
      outputError: (message) =>
        printError(
          message
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' '),
        ),
    })
    .hook('preAction', (_, command) => guardOutput(command))
    .hook('postAction', (_, command) => noteOutputs(command))
    .exitOverride();
  const loaders = chosen !== undefined && Object.hasOwn(COMMANDS, chosen) ? [COMMANDS[chosen]] : Object.values(COMMANDS);
  for (const command of await Promise.all(loaders.map((load) => load()))) command.register(program);
  return program;
}

/** Prints what went wrong, and returns the exit code. Only a bug shows its stack. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  if (error instanceof DedupError) printError(error.message);
  else console.error(error);
  return COULD_NOT_RUN;
}

function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return;
  printError(`Could not write to standard output: ${error.message}`);
  process.exit(COULD_NOT_RUN);
}
