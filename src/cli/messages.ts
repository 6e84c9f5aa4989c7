import { plainText } from '../report/terminal-text.js';

export function warn(message: string): void {
  process.stderr.write(`warning: ${plainText(withoutSecrets(message))}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`error: ${plainText(withoutSecrets(message))}\n`);
}

/** A mistyped command is echoed, and a store's URL in it may hold a password. */
function withoutSecrets(message: string): string {
  return message.replace(/(:\/\/?[^\s/:]*:)\S*@/g, '$1***@').replace(/([?&](?:\w*password|token)=)[^\s&]*/gi, '$1***');
}
