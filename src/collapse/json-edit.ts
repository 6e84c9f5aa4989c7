import { JsonCursor } from '../read/exports/json-cursor.js';
import { isObject, parseEmbedded } from '../read/exports/values.js';

/** Edits JSON as text, so that all else keeps its bytes: 1.0 stays 1.0, and a 64-bit integer is not rounded. */

export interface JsonMember {
  key: string;
  value: string;
  /** Where the value ends in the object's text. */
  end: number;
}

export function membersOf(object: string): JsonMember[] {
  const cursor = new JsonCursor([object]);
  const members: JsonMember[] = [];
  for (const key of cursor.children()) members.push({ key, value: cursor.takeValue(), end: cursor.offset });
  return members;
}

export function objectOf(members: Iterable<[key: string, value: string]>): string {
  return `{${Array.from(members, ([key, value]) => `${JSON.stringify(key)}:${value}`).join(',')}}`;
}

/** Replaces a member's value with what `edit` makes of it, or adds the member at the end. */
export function editMember(
  object: string,
  key: string,
  edit: (value: string | undefined) => string,
  members = membersOf(object),
): string {
  const member = members.findLast((candidate) => candidate.key === key);
  if (member) return object.slice(0, member.end - member.value.length) + edit(member.value) + object.slice(member.end);
  const end = members.at(-1)?.end;
  const added = `${JSON.stringify(key)}:${edit(undefined)}`;
  return end === undefined ? `{${added}}` : `${object.slice(0, end)},${added}${object.slice(end)}`;
}

/** An object on the way that is held in a string stays in one. */
export function setAt(object: string, [key, ...rest]: string[], value: string): string {
  return editMember(object, key, (inner) => {
    if (rest.length === 0) return value;
    const edited = setAt(asObject(inner), rest, value);
    return inner?.startsWith('"') ? JSON.stringify(edited) : edited;
  });
}

/** An object as it is, one out of its string, an empty one for nothing, and anything else under "value". */
export function asObject(json: string | undefined): string {
  if (json === undefined || json === 'null' || json === '""') return '{}';
  if (json.startsWith('{')) return json;
  const embedded = json.startsWith('"') ? parseEmbedded(JSON.parse(json)) : undefined;
  return isObject(embedded) ? JSON.stringify(embedded) : `{"value":${json}}`;
}

/** Python writes NaN and Infinity, which are no JSON. They become null. */
export function withoutNaN(json: string): string {
  if (!/NaN|Infinity/.test(json)) return json;
  let isInString = false;
  return json.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' ? token : 'null';
  });
}
