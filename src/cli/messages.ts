import { plainText } from '../report/terminal-text.js';

export function warn(message: string): void {
  process.stderr.write(`warning: ${plainText(message)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`error: ${plainText(message)}\n`);
}
