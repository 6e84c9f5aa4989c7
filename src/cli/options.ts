import { type Command, InvalidArgumentError, Option } from 'commander';
import { CONFIG_FILE, DEFAULT_SETTINGS } from '../model/settings.js';

function numberIn(least: number, most: number, expected: string, accepts = Number.isFinite): (value: string) => number {
  return (value) => {
    const number = value.trim() === '' ? Number.NaN : Number(value);
    if (!accepts(number) || number < least || number > most) throw new InvalidArgumentError(`Expected ${expected}.`);
    return number;
  };
}

const count = numberIn(0, Number.MAX_SAFE_INTEGER, 'a whole number, 0 or more', Number.isInteger);
const size = numberIn(1, Number.MAX_SAFE_INTEGER, 'a whole number, 1 or more', Number.isInteger);
const threads = numberIn(1, 256, 'a whole number from 1 to 256', Number.isInteger);
export const share = numberIn(0, 1, 'a number from 0 to 1');
const seconds = numberIn(0.001, 86_400, 'a number of seconds above 0');
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

// Defaults are only described here: a default value in commander would hide the config's.
export function addStateOptions(command: Command): Command {
  return command
    .option('--state <dir>', `the folder of the saved audit (default: ${DEFAULT_SETTINGS.state})`)
    .option('--config <file>', `the settings file (default: ${CONFIG_FILE})`);
}

export function addReadOptions(command: Command): Command {
  const { chunkSize, minLength, threshold, minConfidence, fileTimeout } = DEFAULT_SETTINGS;
  command
    .option('--exclude <glob>', 'leave documents out, also inside an export; repeatable', collect)
    .addOption(new Option('--chunker <kind>', 'how to cut files (default: paragraph)').choices(['paragraph', 'window']))
    .option('--chunk-size <characters>', `the longest chunk (default: ${chunkSize})`, size)
    .option('--overlap <characters>', 'what neighbouring windows share (default: 0)', count)
    .option('--min-length <characters>', `shorter chunks are not duplicates (default: ${minLength})`, count)
    .option('--threshold <0-1>', `how alike near-duplicates must be (default: ${threshold})`, share)
    .option('--min-confidence <0-1>', `how sure a conflict must be to count (default: ${minConfidence})`, share)
    .option('--encoding <name>', 'the code page of text that is not Unicode, such as windows-1252')
    .option('--ocr', 'read scans and pictures too; needs tesseract.js')
    .option('--text-field <key>', "the field with an export record's text")
    .option('--source-field <key>', "the field that names an export record's document")
    .option('--scope-field <key>', "the metadata field that names a document's audience")
    .option('--threads <count>', 'threads that read files (default: one a core, up to 8)', threads)
    .option('--file-timeout <seconds>', `skip a file that takes longer to read (default: ${fileTimeout})`, seconds);
  return addStateOptions(command);
}
