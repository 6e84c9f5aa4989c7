import { parseJson } from '../read/exports/values.js';
import { editMember, type JsonMember, membersOf } from './json-edit.js';
import { isNoteKey } from './note.js';

/** LlamaIndex embeds a node's metadata with its text, and puts it into the prompt, unless these lists name the key. */
export const HIDDEN_KEY_LISTS = ['excluded_embed_metadata_keys', 'excluded_llm_metadata_keys'];

export function isNode(members: JsonMember[]): boolean {
  return members.some(({ key }) => key === 'id_' || HIDDEN_KEY_LISTS.includes(key));
}

/** Hides the note, and "loc.page" where "loc" was hidden before it was flattened. */
export function hideNote(node: string, metadata: string): string {
  const keys = membersOf(metadata).map(({ key }) => key);
  const extend = (list: string | undefined): string => {
    const parsed = parseJson(list ?? '[]');
    const hidden = Array.isArray(parsed) ? parsed.map(String) : [];
    const more = keys.filter((key) => isNoteKey(key) || hidden.some((outer) => key.startsWith(`${outer}.`)));
    return JSON.stringify([...new Set([...hidden, ...more])]);
  };
  return HIDDEN_KEY_LISTS.reduce((json, name) => editMember(json, name, extend), node);
}
