import type { RepeatedText } from '../../model/findings.js';
import { startOf } from '../marked-text.js';
import { namesPhrase, namesSetting } from '../name-proposals.js';
import { VERDICTS } from '../options.js';
import {
  figure,
  narrowingPhrase,
  notReplacedPhrase,
  overlapPhrase,
  removalPhrase,
  replacementPhrase,
  shortId,
  shownOf,
  skippedPhrase,
  summaryPhrase,
  TITLES,
  unlistedPhrase,
} from '../phrases.js';
import type { Selection, Tally } from '../selection.js';
import { findingsByOwner } from './by-owner.js';
import { changeMarkdown } from './finding-markdown.js';
import { markdownText } from './markdown-text.js';

const OVERLAPS_SHOWN = 20;
const CELL_LENGTH = 200;

export function* markdownReport(selection: Selection): Iterable<string> {
  const tally = selection.tally();
  const { counts } = tally;
  yield `# Corpus audit\n\n${summaryPhrase(selection.audit.overview)}\n\n`;
  if (selection.isNarrowed) yield `${markdownText(narrowingPhrase(selection))}\n\n`;

  yield* repeatedTable(TITLES.repeated, [...selection.texts('repeated')], counts.repeated);
  yield* repeatedTable(TITLES.passage, [...selection.texts('passages')], counts.passage);
  yield* findingSections(selection, counts);
  const unlisted = unlistedPhrase(selection, tally);
  if (unlisted) yield `Also found: ${unlisted}. Read them by adding \`--all\`.\n\n`;
  if (selection.hasDocumentLists) yield* documentLists(selection);
  yield* list('Skipped', selection.overview.skipped.map(skippedPhrase));
}

/** A report of decided conflicts, such as those left to fix, is a list of work. It goes by owner where there are owners. */
function* findingSections(selection: Selection, counts: Tally['counts']): Iterable<string> {
  const verdicts = VERDICTS.filter((verdict) => selection.lists(verdict) && counts[verdict] > 0);
  if (verdicts.length > 0 && selection.options.decision?.length && selection.owners.size > 0) {
    yield* findingsByOwner(
      selection,
      verdicts.flatMap((verdict) => [...selection.changes(verdict)]),
    );
    return;
  }
  if (selection.lists('conflict') && counts.conflict === 0) verdicts.unshift('conflict');
  for (const verdict of verdicts) {
    yield `## ${TITLES[verdict]} (${figure(counts[verdict])})\n\n`;
    for (const change of selection.changes(verdict)) yield changeMarkdown(change, selection);
  }
}

function* repeatedTable(title: string, texts: RepeatedText[], total: number): Iterable<string> {
  if (texts.length === 0) return;
  yield `## ${title} ${shownOf(texts.length, total, 'top')}\n\n| Copies | Documents | Text | Id |\n|--:|--:|---|---|\n`;
  for (const { count, documents, text, id } of texts) {
    yield `| ${figure(count)} | ${figure(documents)} | ${markdownText(startOf(text, CELL_LENGTH))} | \`${shortId(id)}\` |\n`;
  }
  yield '\n';
}

function* documentLists(selection: Selection): Iterable<string> {
  const { replacements, identicalDocuments, overlaps, removed, settings } = selection.overview;
  const names = selection
    .proposedNames()
    .map((proposal) => `${namesPhrase(proposal)}. To confirm them: ${namesSetting(proposal, settings.names)}`);
  const replaced = replacements.map((replacement) => `${replacementPhrase(replacement)} Order: ${replacement.evidence}`);
  const identical = identicalDocuments.map((names) => names.join(' = '));
  yield* list('Replaced documents', replaced);
  yield* list(
    'Not marked as replaced',
    selection.notReplaced().map((unmarked) => notReplacedPhrase(unmarked)),
  );
  yield* list('Names to confirm', names);
  yield* list('Identical documents', identical);
  yield* list(
    'Documents that overlap',
    overlaps.map((overlap) => overlapPhrase(overlap)),
    OVERLAPS_SHOWN,
  );
  yield* list('Removed while reading', removed.map(removalPhrase));
}

function* list(title: string, entries: string[], limit = entries.length): Iterable<string> {
  if (entries.length === 0) return;
  yield `## ${title} ${shownOf(limit, entries.length, 'top')}\n\n`;
  for (const entry of entries.slice(0, limit)) yield `- ${markdownText(entry)}\n`;
  yield '\n';
}
