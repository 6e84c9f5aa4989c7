import type { ExportRecord } from '../model/records.js';
import { hashText } from '../text/hash.js';

/** One document's records, without the header that a pipeline put before each. */
export interface Bodies {
  records: ExportRecord[];
  /** The header's lines that might state something. They are read once, as the top of the document. */
  preamble: string;
  /** For a record whose header says more than where it is from. */
  traces: Map<ExportRecord, string>;
}

/** A `frame` is blank or a rule. A `label` places the chunk: "FILE ID: 481". A `shared` line is any other that all chunks have. */
type LineKind = 'frame' | 'label' | 'shared';

const MOST_LINES = 16;
const LONGEST_LINE = 400;
const FRAME = /^(?:|[-=_*]{3,}|<\/?\w*metadata>)$/;
const LABEL =
  /^[[(*_# ]{0,4}((?:source[ _-]?)?(?:file|document|doc|source|page|chunk)(?:[ _-]?(?:id|name|title|path|url|number|no|label|index))?|id|title|url|path|section|heading)[*_]{0,2} ?:[*_]{0,2}(.*?)[\])]?$/i;
const OF_A_FILE = /file|source|doc|path|url/i;
const FILE_NAME = /\.[a-z][a-z\d]{1,4}$|^https?:\/\//i;
const COUNTS = /(?:id|page|label|number|no|index|chunk)$/i;
/** Rows, items, markup and lead-ins give their meaning to what follows them, and stay with it. */
const LEADS_ON = /^(?:[|<>]|[-*+•] |\d+[.)] |```|~~~)|\|.*\||:$/;
/** LangChain's mark on a chunk that goes on from another, and the prefixes that embedding models ask for. */
const OPENING = /^(?:\(cont'd\) |passage: |search_document: )/;
const BRACKETED = /^\[[^\]\n]{1,300}\] /;

export function withoutHeaders(records: ExportRecord[]): Bodies {
  const bodies: Bodies = { records, preamble: '', traces: new Map() };
  const [kinds, lines] = headerLines(records);
  if (kinds.length === 0 && !records.some(({ text }) => OPENING.test(text))) return bodies;

  const preamble = (lines[0] ?? []).filter((_, at) => kinds[at] === 'shared');
  bodies.preamble = preamble.map((line) => line.trim()).join('\n\n');
  bodies.records = records.map((record, at) => {
    const header = lines[at] ?? [];
    const text = record.text.slice(header.join('').length).replace(OPENING, '');
    if (text.trim() === '' || text === record.text) return record;
    const body = { ...record, text, raw: record.text };
    const telling = header
      .map((line) => line.trim())
      .filter((line, index) => kinds[index] !== 'frame' && !onlyPlaces(line, record));
    if (telling.length > 0) bodies.traces.set(body, `header:${hashText(telling.join('\n'))}`);
    return body;
  });
  return bodies;
}

/** The kind of each line of the header, and each record's own lines, with their line ends. */
function headerLines(records: ExportRecord[]): [LineKind[], string[][]] {
  const kinds: LineKind[] = [];
  if (records.length === 0 || lineAt(records[0].text, 0) === undefined) return [kinds, []];
  const lines = records.map((): string[] => []);
  const offsets = records.map(() => 0);
  const areSeveral = records.some(({ text }) => text !== records[0].text);
  let firstVarying = Number.POSITIVE_INFINITY;
  let namesFile = false;
  while (kinds.length < MOST_LINES) {
    const row = records.map(({ text }, at) => lineAt(text, offsets[at]));
    if (!row.every((line) => line !== undefined)) break;
    const trimmed = row.map((line) => line.trim());
    const isShared = areSeveral && trimmed.every((line) => line === trimmed[0]);
    const kind = kindOf(trimmed, isShared);
    if (kind === undefined) break;
    if (kind === 'label' && !isShared) firstVarying = Math.min(firstVarying, kinds.length);
    namesFile ||= kind === 'label' && trimmed.every((line, at) => namesOwnFile(line, records[at]));
    kinds.push(kind);
    row.forEach((line, at) => {
      lines[at].push(line);
      offsets[at] += line.length;
    });
  }
  // Where no line names the file, a label that varies is content, as is "Title: Kettle" in a row of a product table.
  const length = namesFile ? kinds.length : Math.min(kinds.length, firstVarying);
  if (kinds.slice(0, length).every((kind) => kind === 'frame')) return [[], []];
  return [kinds.slice(0, length), lines.map((own) => own.slice(0, length))];
}

/** Undefined for a text's last line, since a header has something behind it. */
function lineAt(text: string, start: number): string | undefined {
  const head = text.slice(start, start + LONGEST_LINE);
  const bracketed = BRACKETED.exec(head)?.[0];
  const length = bracketed !== undefined && LABEL.test(bracketed.trim()) ? bracketed.length : head.indexOf('\n') + 1;
  return length > 0 && /\S/.test(text.slice(start + length)) ? head.slice(0, length) : undefined;
}

function kindOf(row: string[], isShared: boolean): LineKind | undefined {
  if (row.every((line) => FRAME.test(line))) return 'frame';
  const label = LABEL.exec(row[0])?.[1];
  if (label !== undefined && row.every((line) => LABEL.exec(line)?.[1] === label)) return 'label';
  return isShared && !LEADS_ON.test(row[0]) ? 'shared' : undefined;
}

function namesOwnFile(line: string, { document, metadata }: ExportRecord): boolean {
  const [, label = '', given = ''] = LABEL.exec(line) ?? [];
  const value = given.trim();
  if (!OF_A_FILE.test(label) || value === '') return false;
  return FILE_NAME.test(value) || value === document || value === metadata.title;
}

/** Such a line says nothing that the record's sources don't. */
function onlyPlaces(line: string, record: ExportRecord): boolean {
  const [, label = '', value = ''] = LABEL.exec(line) ?? [];
  if (OF_A_FILE.test(label) && value.trim() !== '' && record.document?.endsWith(value.trim())) return true;
  return label.toLowerCase() !== 'id' && COUNTS.test(label) && /^\s*[\w-]+$/.test(value);
}
