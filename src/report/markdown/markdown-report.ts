import type { Overview } from '../../model/audit.js';
import type { RepeatedText } from '../../model/findings.js';
import { startOf } from '../marked-text.js';
import { VERDICTS } from '../options.js';
import {
  figure,
  narrowingPhrase,
  removalPhrase,
  replacementPhrase,
  shortId,
  shownOf,
  skippedPhrase,
  summaryPhrase,
  TITLES,
  unlistedPhrase,
} from '../phrases.js';
import type { Selection } from '../selection.js';
import { findingMarkdown, recurrenceMarkdown } from './finding-markdown.js';
import { markdownText } from './markdown-text.js';

const CELL_LENGTH = 200;

export function* markdownReport(selection: Selection): Iterable<string> {
  const tally = selection.tally();
  const { counts } = tally;
  yield `# Corpus audit\n\n${summaryPhrase(selection.audit.overview)}\n\n`;
  if (selection.isNarrowed) yield `${markdownText(narrowingPhrase(selection))}\n\n`;

  yield* repeatedTable(TITLES.repeated, [...selection.texts('repeated')], counts.repeated);
  yield* repeatedTable(TITLES.passage, [...selection.texts('passages')], counts.passage);
  for (const verdict of VERDICTS) {
    if (!selection.lists(verdict) || (counts[verdict] === 0 && verdict !== 'conflict')) continue;
    yield `## ${TITLES[verdict]} (${figure(counts[verdict])})\n\n`;
    for (const [finding, ...others] of selection.changes(verdict)) {
      yield findingMarkdown(finding, selection.statusOf(finding)) + recurrenceMarkdown(others);
    }
  }
  const unlisted = unlistedPhrase(selection, tally);
  if (unlisted) yield `Also found: ${unlisted}. Read them by adding \`--all\`.\n\n`;
  if (!selection.options.kind?.length) yield* documentLists(selection.overview);
  yield* list('Skipped', selection.overview.skipped.map(skippedPhrase));
}

function* repeatedTable(title: string, texts: RepeatedText[], total: number): Iterable<string> {
  if (texts.length === 0) return;
  yield `## ${title} ${shownOf(texts.length, total, 'top')}\n\n| Copies | Documents | Text | Id |\n|--:|--:|---|---|\n`;
  for (const { count, documents, text, id } of texts) {
    yield `| ${figure(count)} | ${figure(documents)} | ${markdownText(startOf(text, CELL_LENGTH))} | \`${shortId(id)}\` |\n`;
  }
  yield '\n';
}

function* documentLists({ replacements, identicalDocuments, removed }: Overview): Iterable<string> {
  const replaced = replacements.map((replacement) => `${replacementPhrase(replacement)} Order: ${replacement.evidence}`);
  const identical = identicalDocuments.map((names) => names.join(' = '));
  yield* list('Replaced documents', replaced);
  yield* list('Identical documents', identical);
  yield* list('Removed while reading', removed.map(removalPhrase));
}

function* list(title: string, entries: string[]): Iterable<string> {
  if (entries.length === 0) return;
  yield `## ${title} (${figure(entries.length)})\n\n`;
  for (const entry of entries) yield `- ${markdownText(entry)}\n`;
  yield '\n';
}
