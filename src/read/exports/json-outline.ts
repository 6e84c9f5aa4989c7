import { plainName, TEXT_FIELDS, WRAPPERS } from './fields.js';
import type { JsonCursor } from './json-cursor.js';

/** Objects around the list of records in a store's answer, as in Qdrant's `result.points`. */
const ENVELOPES = new Set(['result', 'hits', 'data', 'docstore']);

/** Objects that hold records by their ids: Pinecone's and LlamaIndex's. */
const RECORD_MAPS = new Set(['vectors', 'docstore/data']);

/** Chroma's parallel arrays, and what each is called in one record. */
const COLUMNS = new Map([
  ['ids', 'id'],
  ['documents', 'document'],
  ['metadatas', 'metadata'],
  ['embeddings', 'embedding'],
  ['uris', 'uri'],
]);

const RECORD_KEYS = new Set([...TEXT_FIELDS.flat(), 'payload', 'kwargs']);
export const HAS_TEXT = /"(?:page_?content|text|content|chunk|document|_node_content)"\s*:/i;

/** Where the records are in a JSON object that holds many. Offsets count characters from the start of the file. */
export interface Outline {
  /** Arrays of records, or objects of them by id. */
  collections: number[];
  columns: Map<string, number>;
  /** The store had more to give. */
  isIncomplete: boolean;
}

interface Findings extends Outline {
  isRecord: boolean;
}

/** Moves the cursor past an object. Undefined where that object is one record, or holds none. */
export function outlineObject(cursor: JsonCursor, textField?: string): Outline | undefined {
  const found: Findings = { collections: [], columns: new Map(), isIncomplete: false, isRecord: false };
  const textKey = textField === undefined ? undefined : JSON.stringify(textField.split('.').at(-1));
  surveyMembers(cursor, found, (json) => HAS_TEXT.test(json) || (textKey !== undefined && json.includes(textKey)), 0);
  if (found.isRecord) return undefined;
  if (found.collections.length > 0) return { ...found, columns: new Map() };
  return found.columns.has('id') ? found : undefined;
}

function surveyMembers(cursor: JsonCursor, found: Findings, hasText: (json: string) => boolean, depth: number): void {
  for (const key of cursor.children()) {
    const opener = cursor.peek();
    const { offset } = cursor;
    if (opener === '{' && ENVELOPES.has(key) && depth < 2) surveyMembers(cursor, found, hasText, depth + 1);
    else if (opener === '[' || opener === '{') {
      const holdsRecords = surveyChildren(cursor, hasText) && (opener === '[' || RECORD_MAPS.has(key));
      const column = opener === '[' ? COLUMNS.get(key) : undefined;
      if (holdsRecords && !WRAPPERS.has(key)) found.collections.push(offset);
      else if (column) found.columns.set(column, offset);
      if (depth === 0 && opener === '{' && RECORD_KEYS.has(key)) found.isRecord = true;
    } else {
      const value = cursor.takeValue();
      if (key === 'next_page_offset' && value !== 'null') found.isIncomplete = true;
      if (depth === 0 && opener === '"' && RECORD_KEYS.has(plainName(key))) found.isRecord = true;
    }
  }
}

/** Whether any child is an object with a text field. Children are taken one by one, since all together may be gigabytes. */
function surveyChildren(cursor: JsonCursor, hasText: (json: string) => boolean): boolean {
  let holdsRecords = false;
  for (const _ of cursor.children()) {
    const child = cursor.takeValue();
    holdsRecords ||= child[0] === '{' && hasText(child);
  }
  return holdsRecords;
}
