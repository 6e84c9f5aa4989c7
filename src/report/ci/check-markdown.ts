import { findingMarkdown } from '../markdown/finding-markdown.js';
import { markdownText } from '../markdown/markdown-text.js';
import { counted, skippedPhrase, summaryPhrase } from '../phrases.js';
import { acceptLines } from './accept-command.js';
import { changedPhrase, SKIPPED_SHOWN, verdictPhrase } from './check-phrases.js';
import type { CheckView } from './check-view.js';

/** GitHub drops a job summary of over 1 MiB, and a character can take three bytes. */
const MOST_CHARACTERS = 300_000;

export function* checkMarkdown(view: CheckView): Iterable<string> {
  const { audit, result, options, listed } = view;
  yield `<!-- dedup check -->\n## dedup check\n\n**${verdictPhrase(result)}** ${summaryPhrase(audit.overview)}\n\n`;
  let shown = 0;
  let length = 0;
  for (const annotation of view.annotations(view.shown)) {
    const changed = markdownText(changedPhrase(annotation));
    const section = findingMarkdown(annotation.conflict, annotation.conflict.status) + (changed && `${changed}\n\n`);
    length += section.length;
    if (length > MOST_CHARACTERS && !options.all) break;
    shown++;
    yield section;
  }
  if (listed.length > shown) yield `And ${counted(listed.length - shown, 'more conflict')}. Add \`--all\` to list them.\n\n`;
  if (result.unread.length > 0) {
    const items = result.unread.slice(0, SKIPPED_SHOWN).map((skipped) => `- ${markdownText(skippedPhrase(skipped))}\n`);
    if (result.unread.length > SKIPPED_SHOWN) items.push('- For the rest: `dedup report --format json`\n');
    yield `### Not read\n\n${items.join('')}\n`;
  }
  // Indented code, which no backtick in a file's name can close.
  const [advice, command] = acceptLines(options.acceptCommand);
  if (command !== undefined) yield `${advice}\n\n    ${command.trimStart()}\n`;
}
