import { Envelope } from './envelope.js';
import { plainName, TEXT_FIELDS, WRAPPERS } from './fields.js';
import type { JsonCursor } from './json-cursor.js';

/** Objects around the list of records in a store's answer, as in Qdrant's `result.points` and Weaviate's `data.Get`. */
const OUTER_KEYS = new Set(['result', 'hits', 'data', 'docstore', 'response', 'Get']);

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
export const HAS_TEXT = /"(?:page_?content|(?:chunk_?)?text|content|chunk|document|_node_content)"\s*:/i;
/** A larger member is no note on the records, and its start is enough to tell it from another. */
const KEPT_CHARACTERS = 1024 * 1024;

/** Where the records are in a JSON object that holds many. Offsets count characters from the start of the file. */
export interface Outline {
  /** Arrays of records, or objects of them by id. */
  collections: { key: string; offset: number }[];
  columns: Map<string, number>;
  /** The columns hold one list for each query. */
  isNested: boolean;
  envelope: Envelope;
}

interface Survey extends Outline {
  isRecord: boolean;
  hasText(json: string): boolean;
}

/** Moves the cursor past an object. Undefined where that object is one record, or holds none. */
export function outlineObject(cursor: JsonCursor, textField?: string): Outline | undefined {
  const textKey = textField === undefined ? undefined : JSON.stringify(textField.split('.').at(-1));
  const hasText = (json: string): boolean => HAS_TEXT.test(json) || (textKey !== undefined && json.includes(textKey));
  const found: Survey = {
    collections: [],
    columns: new Map(),
    isNested: false,
    envelope: new Envelope(),
    isRecord: false,
    hasText,
  };
  surveyMembers(cursor, found, []);
  if (found.isRecord) return undefined;
  if (found.collections.length > 0) return { ...found, columns: new Map() };
  return found.columns.has('id') ? found : undefined;
}

function surveyMembers(cursor: JsonCursor, found: Survey, outer: string[]): void {
  for (const key of cursor.children()) {
    const opener = cursor.peek();
    const { offset, line } = cursor;
    const addField = (json: string): void => found.envelope.add(outer.at(-1) ?? '', key, json, line);
    if (opener === '{' && OUTER_KEYS.has(key) && outer.length < 2) surveyMembers(cursor, found, [...outer, key]);
    else if (opener === '[' || opener === '{') {
      const { holdsText, json } = surveyChildren(cursor, found);
      const column = opener === '[' ? COLUMNS.get(key) : undefined;
      if (holdsText && (opener === '[' || RECORD_MAPS.has(key)) && !WRAPPERS.has(key)) found.collections.push({ key, offset });
      else if (column) found.columns.set(column, offset);
      else if (json !== '[]') addField(json);
      if (column === 'id') found.isNested = json.startsWith('[[');
      if (outer.length === 0 && opener === '{' && RECORD_KEYS.has(key)) found.isRecord = true;
    } else {
      addField(cursor.takeValue());
      if (outer.length === 0 && opener === '"' && RECORD_KEYS.has(plainName(key))) found.isRecord = true;
    }
  }
}

/** Whether any child is an object with a text field. Children are taken one by one, since all together may be gigabytes. */
function surveyChildren(cursor: JsonCursor, { hasText }: Survey): { holdsText: boolean; json: string } {
  const isList = cursor.peek() === '[';
  const kept: string[] = [];
  let [holdsText, characters] = [false, 0];
  for (const key of cursor.children()) {
    const child = cursor.takeValue();
    holdsText ||= child[0] === '{' && hasText(child);
    if (characters < KEPT_CHARACTERS) kept.push(isList ? child : `${JSON.stringify(key)}:${child}`);
    characters += child.length;
  }
  return { holdsText, json: isList ? `[${kept.join(',')}]` : `{${kept.join(',')}}` };
}
