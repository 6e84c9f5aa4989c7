import type { FindingVerdict } from '../../model/findings.js';
import { VERDICTS } from '../options.js';
import { figure, narrowingPhrase, shownOf, summaryPhrase, TITLES, unlistedPhrase } from '../phrases.js';
import type { Selection } from '../selection.js';
import { documentLines } from './document-lines.js';
import { findingBlock } from './finding-lines.js';
import { repeatedTable } from './repeated-table.js';
import { Screen, withLineEnds } from './screen.js';

const FINDINGS_SHOWN = 50;

export function textReport(selection: Selection): Iterable<string> {
  return withLineEnds(reportLines(selection, new Screen(selection.options)));
}

function* reportLines(selection: Selection, screen: Screen): Iterable<string> {
  const tally = selection.tally();
  const { counts } = tally;
  yield* screen.paragraph(summaryPhrase(selection.audit.overview));
  if (selection.isNarrowed) yield* screen.paragraph(narrowingPhrase(selection));

  yield* repeatedLines(selection, counts, screen);
  for (const verdict of VERDICTS) {
    if (selection.lists(verdict)) yield* findingsLines(selection, verdict, counts[verdict], screen);
  }
  const unlisted = unlistedPhrase(selection, tally);
  if (unlisted) yield* ['', ...screen.advice(`Also found: ${unlisted}. Read them with:`, 'dedup report --all')];
  yield* documentLines(selection, screen);
}

function* repeatedLines(selection: Selection, counts: { repeated: number; passage: number }, screen: Screen): Iterable<string> {
  if (!selection.allows('repeated')) return;
  if (counts.repeated === 0) yield* screen.title('No chunk is repeated.');
  for (const [name, list] of [
    ['repeated', 'repeated'],
    ['passage', 'passages'],
  ] as const) {
    const texts = [...selection.texts(list)];
    if (texts.length === 0) continue;
    yield* screen.title(`${TITLES[name]} ${shownOf(texts.length, counts[name], 'top')}`);
    yield* repeatedTable(texts, screen);
  }
}

function* findingsLines(selection: Selection, verdict: FindingVerdict, total: number, screen: Screen): Iterable<string> {
  if (total === 0) {
    if (verdict === 'conflict' || selection.options.kind?.length) yield* screen.title(`${TITLES[verdict]} (0)`);
    return;
  }
  const shown = selection.options.all ? total : Math.min(total, FINDINGS_SHOWN);
  yield* screen.title(`${TITLES[verdict]} (${figure(total)})`);
  for (const finding of selection.findings(verdict, { limit: shown })) {
    yield '';
    yield* findingBlock(finding, screen, selection.statusOf(finding));
  }
  if (shown === total) return;
  yield '';
  yield* screen.advice(`These are the first ${shown}. For the other ${figure(total - shown)}:`, 'dedup report --all');
  yield* screen.advice('To search and filter them:', 'dedup report --format html --output report.html');
}
