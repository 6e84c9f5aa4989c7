import type { FindingVerdict, RepeatedText } from '../../model/findings.js';
import { VERDICTS } from '../options.js';
import { commandForDocuments, figure, reportCommand, shownOf, stancesPhrase, TITLES, unlistedPhrase } from '../phrases.js';
import type { Selection, Tally } from '../selection.js';
import { documentLines } from './document-lines.js';
import { findingBlock, recurrenceLines } from './finding-lines.js';
import { withOpening } from './opening.js';
import { repeatedTable } from './repeated-table.js';
import type { Screen } from './screen.js';

const FINDINGS_SHOWN = 50;
const RECURRENCES_SHOWN = 5;
const FEWEST_PASSAGES = 5;

export function textReport(selection: Selection): Iterable<string> {
  return withOpening(selection, (screen) => reportLines(selection, screen));
}

function* reportLines(selection: Selection, screen: Screen): Iterable<string> {
  const tally = selection.tally();
  const { counts } = tally;
  yield* repeatedLines(selection, counts, screen);
  for (const verdict of VERDICTS) {
    if (selection.lists(verdict)) yield* findingsLines(selection, verdict, counts[verdict], screen);
  }
  const unlisted = unlistedPhrase(selection, tally);
  if (unlisted) yield* ['', ...screen.advice(`Also found: ${unlisted}. Read them with:`, reportCommand(selection, '--all'))];
  yield* documentLines(selection, screen);
}

function* repeatedLines(selection: Selection, counts: Tally['counts'], screen: Screen): Iterable<string> {
  function* table(list: 'repeated' | 'passage', texts: RepeatedText[]): Iterable<string> {
    if (texts.length === 0) return;
    yield* screen.title(`${TITLES[list]} ${shownOf(texts.length, counts[list], 'top')}`);
    yield* repeatedTable(texts, screen);
  }
  if (!selection.allows('repeated')) return;
  if (counts.repeated === 0) yield* screen.title('No chunk is repeated.');
  const { top, all, kind } = selection.options;
  const chunks = [...selection.texts('repeated')];
  yield* table('repeated', chunks);
  // Two full tables would push the conflicts off the first screen.
  const room = all || kind?.length ? top : Math.max(top - chunks.length, Math.min(top, FEWEST_PASSAGES));
  yield* table('passage', [...selection.texts('passages', room)]);
}

function progressLines(selection: Selection, screen: Screen): string[] {
  const stances = Array.from(selection.findings('conflict'), (finding) => selection.decidedOf(finding)?.decision ?? 'undecided');
  const progress = `${stancesPhrase(stances)}.`;
  if (!stances.includes('undecided')) return screen.paragraph(progress, 0, screen.paint.dim);
  return screen.advice(`${progress} To decide on them one by one:`, commandForDocuments('dedup review', selection.options));
}

function* findingsLines(selection: Selection, verdict: FindingVerdict, total: number, screen: Screen): Iterable<string> {
  if (total === 0) {
    if (verdict === 'conflict' || selection.options.kind?.length) yield* screen.title(`${TITLES[verdict]} (0)`);
    return;
  }
  const { all } = selection.options;
  let blocks = 0;
  let shown = 0;
  yield* screen.title(`${TITLES[verdict]} (${figure(total)})`);
  if (verdict === 'conflict') yield* progressLines(selection, screen);
  for (const [finding, ...others] of selection.changes(verdict)) {
    yield '';
    yield* findingBlock(finding, screen, selection.statusOf(finding), selection.decidedOf(finding));
    yield* recurrenceLines(others, screen, all ? others.length : RECURRENCES_SHOWN);
    shown += 1 + others.length;
    if (++blocks === FINDINGS_SHOWN && !all) break;
  }
  if (shown === total) return;
  yield '';
  yield* screen.advice(
    `These are the first ${shown}. For the other ${figure(total - shown)}:`,
    reportCommand(selection, '--all'),
  );
  yield* screen.advice('To search and filter them:', reportCommand(selection, '--format html --output report.html'));
}
