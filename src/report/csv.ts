import Papa from 'papaparse';
import { type Disagreement, isDisagreement } from '../gate/refile.js';
import type { Finding, RepeatedText, Source } from '../model/findings.js';
import { VERDICTS } from './options.js';
import { kindsOf } from './phrases.js';
import type { Selection } from './selection.js';
import { plainText } from './terminal-text.js';

const COLUMNS = [
  ...['id', 'verdict', 'kind', 'relation', 'status', 'side', 'text', 'changed', 'context', 'superseded', 'sourceCount'],
  ...[
    'document',
    'line',
    'page',
    'heading',
    'chunk',
    'supersededBy',
    'why',
    'confidence',
    'recurs',
    'decision',
    'decisionReason',
  ],
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number | boolean>>;

/** Spreadsheets take these for the start of a formula, also after spaces and in their full-width forms. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** One row for each source, so that a spreadsheet can filter by document. */
export function* csvReport(selection: Selection): Iterable<string> {
  yield csvLine([...COLUMNS]);
  for (const row of rows(selection)) yield csvLine(COLUMNS.map((column) => plainText(String(row[column] ?? ''))));
}

function csvLine(cells: string[]): string {
  return `${Papa.unparse([cells], { escapeFormulae: FORMULA })}\r\n`;
}

function* rows(selection: Selection): Iterable<Row> {
  for (const verdict of VERDICTS.filter((candidate) => selection.lists(candidate))) {
    for (const finding of selection.findings(verdict)) yield* findingRows(finding, selection);
  }
  for (const text of selection.texts('repeated')) yield* repeatedRows(text, 'chunk');
  for (const text of selection.texts('passages')) yield* repeatedRows(text, 'passage');
  for (const { document, line, code, reason } of selection.overview.skipped) {
    yield { verdict: 'skipped', kind: code, document, line, why: reason };
  }
}

function findingRows(finding: Finding, selection: Selection): Row[] {
  const { id, verdict, why } = finding;
  const decided = selection.decidedOf(finding);
  const standing = { status: selection.statusOf(finding), decision: decided?.decision, decisionReason: decided?.reason };
  const { relation, confidence, recurs } = isDisagreement(finding) ? finding : ({} as Partial<Disagreement>);
  const shared = { id, verdict, kind: kindsOf(finding).join(' '), relation, why, confidence, recurs, ...standing };
  return finding.sides.flatMap(({ text, changed, context, superseded, sourceCount, sources }, index) => {
    const side = { ...shared, side: index + 1, changed: changed.join(', '), context, superseded, sourceCount };
    return sources.map((source) => ({ ...side, ...sourceCells(source, text) }));
  });
}

function repeatedRows({ id, text, count, sources }: RepeatedText, kind: string): Row[] {
  return sources.map((source) => ({ id, verdict: 'duplicate', kind, sourceCount: count, ...sourceCells(source, text) }));
}

function sourceCells({ document, line, page, heading, chunk, supersededBy, text }: Source, sharedText: string): Row {
  return { document, line, page, heading, chunk, supersededBy, text: text ?? sharedText };
}
