import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { Bench } from './bench.js';
import { ROWS } from './rows.js';
import { wholeNumber } from './whole-number.js';

const PEERS = ['rensa', 'datasketch', 'semhash'];

const program = new Command('npm run bench --')
  .description('Measure dedup and its peers, and print a Markdown table. It needs GNU time, and Python 3 for the peers.')
  .addArgument(new Argument('[rows...]', 'what to measure').choices(Object.keys(ROWS)).default(Object.keys(ROWS), 'all'))
  .option('--corpus <dir>', 'a folder of documents for "real" (default: the PostgreSQL and Python manuals of Debian)')
  .option('--chunks <n>', 'size of the corpus for "peers" and "saved"', wholeNumber, 100_000)
  .option('--large-chunks <n>', 'size of the corpus for "large"', wholeNumber, 1_000_000)
  .option('--pdfs <n>', 'files for "pdfs"', wholeNumber, 500)
  .option('--documents <n>', 'documents that share one block, for "linear"', wholeNumber, 40_000)
  .option('--fillings <n>', 'fillings of a template, for "linear"', wholeNumber, 20_000)
  .option('--versions <n>', 'versions of a manual, for "linear"', wholeNumber, 30)
  .addOption(new Option('--peers <names...>', 'which peers to run').choices(PEERS).default(PEERS))
  .option('--runs <n>', 'runs of each command, of which the median is shown', wholeNumber, 1)
  .option('--seed <n>', 'seed of the generated corpora', wholeNumber, 1)
  .option('--folder <dir>', 'where the corpora, the audits and the peers go', join(tmpdir(), 'dedup-bench'))
  .addHelpText(
    'after',
    '\nExamples:\n  npm run bench -- real --corpus ./docs --runs 3 --peers rensa\n  npm run bench -- peers saved --chunks 20000',
  )
  .parse();

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const figures = (run) =>
  run ? [`${run.seconds.toFixed(2)} s`, `${Math.round(run.megabytes)} MB`, run.cores.toFixed(1)] : ['', '', ''];

const bench = new Bench(program.opts());
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}\n`,
);
printRow(['Work', 'Wall time', 'Peak memory', 'Busy cores', 'Result']);
printRow(['---', '---:', '---:', '---:', '---']);
for (const name of program.processedArgs[0]) {
  for await (const [work, run, remark = ''] of ROWS[name](bench)) printRow([work, ...figures(run), remark]);
}
