import { Command, Option } from 'commander';
import { SHAPES } from './corpus/shapes.js';
import { truthPath, writeExport } from './corpus/write-export.js';
import { wholeNumber } from './whole-number.js';

const { output, ...options } = new Command('generate')
  .description('Write a seeded corpus as JSON Lines, and its planted conflicts beside it.')
  .requiredOption('--output <file>', 'where the corpus goes')
  .option('--chunks <n>', 'how many records', wholeNumber, 100_000)
  .option('--seed <n>', 'the same seed gives the same bytes', wholeNumber, 1)
  .addOption(new Option('--shape <shape>', 'what the corpus is made of').choices(Object.keys(SHAPES)).default('mixed'))
  .parse()
  .opts();

const planted = writeExport(output, options);
console.log(`${options.chunks} chunks in ${output}, ${planted} planted conflicts in ${truthPath(output)}`);
