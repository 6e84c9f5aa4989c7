import { isVectorName, plainName } from '../read/exports/fields.js';
import { canonicalJson } from '../stores/json-members.js';
import { hashText } from '../text/hash.js';
import { asObject, type JsonMember, membersOf, objectOf } from './json-edit.js';
import { HIDDEN_KEY_LISTS } from './llamaindex.js';
import { idOf, STORE_ID_KEYS } from './record-id.js';

/** A record as a store sees it. All but the text is JSON. */
export interface RecordParts {
  id?: string;
  /** Undefined where it is not at the top, and so stands in `rest`. */
  text?: string;
  metadata: string;
  vector?: string;
  /** LlamaIndex's lists of the keys that it hides. They change with the metadata. */
  keyLists: JsonMember[];
  rest: string;
}

const TEXT_KEYS = ['page_content', 'pageContent', 'text', 'content', 'chunk', 'chunk_text', 'document'];

export function partsOf(record: string, textField?: string): RecordParts {
  const members = membersOf(record);
  const named = (name: string | undefined): JsonMember | undefined => members.findLast(({ key }) => key === name);
  const text = [textField, ...TEXT_KEYS].map(named).find((member) => member?.value.startsWith('"'));
  const metadata = named('metadata');
  const vector = members.find(({ key, value }) => value[0] === '[' && (key === 'values' || isVectorName(plainName(key))));
  const keyLists = members.filter(({ key }) => HIDDEN_KEY_LISTS.includes(key));
  const { id } = idOf(members);
  const isId = ({ key, value }: JsonMember): boolean => key === 'id' || (STORE_ID_KEYS.includes(key) && value === id);
  const rest = members.filter((member) => !isId(member) && ![text, metadata, vector, ...keyLists].includes(member));
  return {
    id,
    text: text && JSON.parse(text.value),
    metadata: asObject(metadata?.value),
    vector: vector?.value,
    keyLists,
    rest: objectOf(rest.map(({ key, value }) => [key, value])),
  };
}

export const hashJson = (json: string): string => hashText(canonicalJson(json));

/** The same for a record in a file and in any store that it was loaded into. */
export function contentHash({ text, metadata }: { text?: string | null; metadata: string }): string {
  return hashText(text ?? '') + hashJson(metadata);
}
