import type { Block, Extraction, ReadOptions } from '../model/blocks.js';
import { UnreadableFile } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { groupBy } from '../text/group-by.js';
import { hashText } from '../text/hash.js';
import { BAD_QUOTES, DIALECTS, type Dialect, firstRows, parseRows, type Row } from './csv-rows.js';
import { BlockWriter } from './markup/block-writer.js';
import { decodeText } from './markup/decode.js';
import { readMarkdown } from './markup/markdown.js';
import { markupOf } from './markup-kind.js';
import { writeLines } from './office/runs.js';
import { writeSheetRows } from './office/sheet-tables.js';
import { questionColumns } from './question-columns.js';

/** Excel takes the separator from such a first line. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*$/im;
const SAMPLED_CHARACTERS = 256 * 1024;
const MOST_TITLE_ROWS = 12;
const ROW_NUMBER = /^(?:|#|id|no\.?|nr\.?|number|(?:faq|question)[ _]?id)$/i;

/** A CSV or TSV table that is a document. It is read as the same rows in a spreadsheet are. */
export function readCsv(bytes: Buffer, options?: ReadOptions): Extraction {
  if (bytes.length > LIMITS.tableBytes) {
    throw new UnreadableFile(
      'too-large',
      `a table larger than the limit of ${LIMITS.tableBytes / 2 ** 20} MB; split or exclude it`,
    );
  }
  const rows = tableRows(decodeText(bytes, options?.encoding));
  const broken = rows.find(({ hasBadQuotes }) => hasBadQuotes);
  if (broken) throw new UnreadableFile('corrupt', `line ${broken.line}: ${BAD_QUOTES}`);
  const writer = new BlockWriter();
  const header = rows.slice(0, MOST_TITLE_ROWS).findIndex(({ cells }) => questionColumns(cells));
  writeRows(writer, header < 0 ? rows : rows.slice(0, header));
  if (header >= 0) writeQuestions(writer, rows[header].cells, rows.slice(header + 1));
  // The first question is no title.
  return { ...writer.finish(), title: undefined };
}

export function tableRows(text: string): Row[] {
  const stated = SEPARATOR_LINE.exec(text.slice(0, 200));
  if (stated?.index === 0) return [...parseRows([text.slice(stated[0].length)], { delimiter: stated[1], quoteChar: '"' })];
  return [...parseRows([text], dialectOf(text.slice(0, SAMPLED_CHARACTERS)))];
}

/** The one under which most rows are equally wide. A comma is the likeliest to stand inside cells, so it loses a tie. */
function dialectOf(head: string): Dialect {
  const scored = DIALECTS.map((dialect) => {
    const rows = firstRows(head, dialect);
    const split = rows.filter(({ cells, hasBadQuotes }) => cells.length > 1 && !hasBadQuotes);
    const alike = Math.max(0, ...[...groupBy(split, ({ cells }) => cells.length).values()].map((same) => same.length));
    // In a single column, a comma in some of the sentences is no separator.
    const lone = rows.slice(rows.indexOf(split[0])).filter(({ cells }) => cells.length === 1).length;
    return { dialect, alike: alike > lone || rows[0] === split[0] ? alike : 0 };
  });
  const [best] = scored.sort(
    (a, b) => b.alike - a.alike || Number(a.dialect.delimiter === ',') - Number(b.dialect.delimiter === ','),
  );
  return best.alike > 0 ? best.dialect : { delimiter: '\0', quoteChar: '"' };
}

function writeRows(writer: BlockWriter, rows: Row[]): void {
  const mark = writer.mark();
  // A gap in a sheet's row numbers can start a new table, and a cell of several lines makes no gap.
  const lineOf = new Map<number | undefined, number>();
  let innerLines = 0;
  const sheetRows = rows.map(({ line, cells }) => {
    const number = line - innerLines;
    lineOf.set(number, line);
    innerLines += cells.join('').split('\n').length - 1;
    return { number, cells: cells.map((text, at) => ({ column: at + 1, text: text.trim() })).filter(({ text }) => text !== '') };
  });
  writeSheetRows(writer, sheetRows);
  writer.add(writer.take(mark).map((block) => atLine(block, lineOf.get(block.line))));
}

/** A question is the heading of its answer, as on a page of questions and answers. */
function writeQuestions(writer: BlockWriter, header: string[], rows: Row[]): void {
  const { question, answer } = questionColumns(header) as { question: number; answer: number };
  for (const { line, cells } of rows) {
    const mark = writer.mark();
    writer.start({ kind: 'heading', level: 1 });
    writeLines(writer, cells[question] ?? '');
    writer.start();
    const notes = cells
      .map((cell, at) => ({ name: header[at]?.trim(), text: cell.trim(), at }))
      .filter(
        ({ name, text, at }) => text !== '' && at !== question && at !== answer && (name === undefined || !ROW_NUMBER.test(name)),
      )
      .map(({ name, text }) => (name ? `${name}: ${text}` : text));
    const answerBlocks = writer.capture(() => writeAnswer(writer, cells[answer] ?? ''));
    // Another cell may say for whom the answer holds.
    const traces = notes.length > 0 ? [`row:${hashText(notes.join('\n'))}`] : [];
    writer.add(
      answerBlocks.map((block) => (traces.length > 0 ? { ...block, traces: [...(block.traces ?? []), ...traces] } : block)),
    );
    for (const note of notes) {
      writeLines(writer, note);
      writer.start();
    }
    writer.add(writer.take(mark).map((block) => atLine(block, line)));
  }
}

/** Help desks export their answers as HTML or Markdown. */
function writeAnswer(writer: BlockWriter, text: string): void {
  if (markupOf(text) === undefined) {
    writeLines(writer, text);
    return;
  }
  const { blocks } = readMarkdown(Buffer.from(text));
  writer.addRegrouped(blocks.map((block) => (block.kind === 'heading' ? { ...block, level: (block.level ?? 1) + 1 } : block)));
}

const atLine = (block: Block, line: number | undefined): Block => ({ ...block, line, breaks: undefined });
