import { UnreadableFile } from '../../model/errors.js';
import { holdsProse } from '../prose.js';
import { questionColumns } from '../question-columns.js';
import { scopeOfMetadata } from '../scope.js';
import { ID_FIELDS, isVectorName, METADATA_WRAPPERS, PLACE_FIELDS, plainName, TEXT_FIELDS, unwrappedName } from './fields.js';
import { isProse, mayHoldText, noTextField } from './shape.js';

/** A person's table has none of these. */
const PIPELINE_COLUMNS = new Set(['chunkindex', 'chunkid', 'startindex', 'splitid', 'langchainid', 'elementid', 'nodecontent']);
const PLACING_COLUMNS = new Set([...ID_FIELDS, ...Object.values(PLACE_FIELDS).flat()]);
const SOURCE_COLUMNS = ['source', 'filepath', 'filename'];
/** "$4", "30 days", "5%" */
const QUANTITY = /^\s*(?:\p{Sc} ?\d|\d[\d.,]* ?(?:\p{Sc}|%)|\d[\d.,]* \p{L})/u;

/**
 * Tells a table of chunks from one that a person made, which is a document.
 * Throws where a pipeline wrote it and its text column is not known, since its other columns may name audiences.
 */
export function holdsChunks(header: string[], rows: string[][], textField?: string): boolean {
  const columns = header.map((title, at) => ({
    title: title.trim(),
    name: unwrappedName(title.trim()),
    cells: rows.map((row) => row[at] ?? ''),
  }));
  const has = (names: string[]): boolean => columns.some(({ name }) => names.includes(name));
  if (textField !== undefined && has([unwrappedName(textField)])) return true;
  const isOfPipeline = columns.some(
    ({ title, name, cells }) =>
      PIPELINE_COLUMNS.has(name) ||
      (isVectorName(name) && cells.some((cell) => /^\s*[[{]/.test(cell))) ||
      (METADATA_WRAPPERS.has(plainName(title.split('.')[0])) &&
        (title.includes('.') || cells.some((cell) => /^\s*\{/.test(cell)))),
  );
  const hasIdAndSource = has(ID_FIELDS) && has(SOURCE_COLUMNS);
  const texts = columns.filter(({ title }) => mayHoldText(title));
  if (texts.length > 0 && (isOfPipeline || hasIdAndSource)) return true;

  const text = texts.find(({ name }) => TEXT_FIELDS.flat().includes(name));
  const others = columns.filter((column) => !texts.includes(column) && column.name !== 'title' && column.name !== '');
  const withProse = others.filter(({ cells }) => cells.some(holdsProse));
  if (text === undefined) {
    const hasSource = texts.some(({ cells }) => cells.some(isProse)) && has(SOURCE_COLUMNS);
    if (
      !hasSource &&
      withProse.length > 0 &&
      !questionColumns(header) &&
      (isOfPipeline || (hasIdAndSource && withProse.length === 1))
    ) {
      throw new UnreadableFile('unreadable', noTextField(header, textField));
    }
    return hasSource || (texts.some(({ cells }) => cells.some(isProse)) && others.every(({ name }) => ID_FIELDS.includes(name)));
  }
  const namesAudience = scopeOfMetadata(Object.fromEntries(others.map(({ title }) => [title, title]))) !== undefined;
  if (text.name !== 'content' || text.cells.some(isProse)) {
    if (has(PLACE_FIELDS.document) || namesAudience || (has(ID_FIELDS) && withProse.length === 0)) return true;
    // Facts in other columns would be taken for metadata, and never compared.
    const facts = others.filter(({ name }) => !PLACING_COLUMNS.has(name));
    return !facts.some((column) => withProse.includes(column) || column.cells.some((cell) => QUANTITY.test(cell)));
  }
  return others.length === 0;
}
