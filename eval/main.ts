import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { readCorpus } from './corpus.js';
import { fetchSets } from './fetch.js';
import { printSheet, recordAnswers } from './label/rounds.js';
import { rowsOfRealSet } from './pairs.js';
import { describeFigures } from './report.js';
import { writeRows } from './rows.js';
import { readSets } from './sets.js';
import { fitScore, readEverySet } from './training.js';
import { WRITTEN } from './written.js';

const program = new Command('npm run eval --');
const realSets = readSets().map(({ name }) => name);

program
  .command('report', { isDefault: true })
  .description('Score each set by a fit on the others, and print recall, precision and calibration.')
  .action(() => console.log(describeFigures(readEverySet())));

program
  .command('fit')
  .description('Fit the score to all the rows, and write src/score/weights.ts.')
  .action(() => {
    const head = "// Written by `npm run eval -- fit`.\nimport type { Weights } from './network.js';\n\n";
    // A line for each signal, so that a change to the fit can be read in a diff.
    const weights = JSON.stringify(fitScore(readEverySet())).replace(/"(\w+\.\w+|biases|outputs|prior)":/g, '\n  $&');
    writeFileSync('src/score/weights.ts', `${head}export const WEIGHTS: Weights = ${weights};\n`);
  });

program
  .command('fetch <folder> [sets...]')
  .description('Rebuild the real sets from their origins. A set that the folder already holds is left as it is.')
  .action(fetchSets);

program
  .command('rows <folder> [sets...]')
  .description('Gather the evidence again, after it has changed. The folder holds the real sets.')
  .action(async (folder: string, names: string[]) => {
    for (const name of names.length > 0 ? names : [...realSets, ...Object.keys(WRITTEN)]) {
      writeRows(name, await (WRITTEN[name]?.() ?? rowsOfRealSet(name, await readCorpus(join(folder, name)))));
    }
  });

program
  .command('sheet <folder> <set> <round>')
  .description('Print the pairs that a round (candidates, listed or blind) has yet to label.')
  .action(printSheet);

program
  .command('answers <set> <round> <file>')
  .description('Keep the answers to a sheet. A line holds a checksum, and then none, arguable or a kind of conflict.')
  .action(recordAnswers);

await program.parseAsync();
