import { startOf } from '../marked-text.js';
import { skippedPhrase, summaryPhrase } from '../phrases.js';
import { plainText } from '../terminal-text.js';
import { acceptLines } from './accept-command.js';
import { noteLines, SKIPPED_SHOWN, titlePhrase, verdictPhrase } from './check-phrases.js';
import { type CheckView, severity } from './check-view.js';
import type { Location } from './checkout.js';

const LONGEST_MESSAGE = 4000;

/** Workflow commands, which GitHub Actions shows on the lines of a pull request. */
export function* githubAnnotations(view: CheckView): Iterable<string> {
  const { audit, result, options } = view;
  for (const annotation of view.annotations()) {
    const level = severity(annotation.conflict, ['error', 'warning', 'notice']);
    yield command(level, view.checkout.locate(annotation.subject.place), titlePhrase(annotation.conflict), noteLines(annotation));
  }
  for (const skipped of result.unread.slice(0, SKIPPED_SHOWN)) {
    const location = view.checkout.locateLine(skipped.document, skipped.line);
    yield command('error', location, 'Not read', [skippedPhrase(skipped)]);
  }
  for (const line of [summaryPhrase(audit.overview), verdictPhrase(result), ...acceptLines(options.acceptCommand)])
    yield `${line}\n`;
}

function command(level: string, { path, line }: Location, title: string, lines: string[]): string {
  const message = startOf(lines.map(plainText).join('\n'), LONGEST_MESSAGE).replace(/[%\n]/g, encodeURIComponent);
  // A path keeps its own spaces, or GitHub would not find the file.
  const file = path.replace(/\S+/g, plainText);
  return `::${level} file=${property(file)},line=${line},title=${property(plainText(title))}::${message}\n`;
}

function property(value: string): string {
  return value.replace(/[%\r\n:,]/g, encodeURIComponent);
}
