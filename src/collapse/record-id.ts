import { type JsonMember, membersOf } from './json-edit.js';

/** A record's id as JSON, and its place. The outer `id` of a serialised LangChain document is a class path. */
export function idOf(members: JsonMember[]): { path: string[]; id?: string } {
  const [id, kwargs] = ['id', 'kwargs'].map((name) => members.findLast(({ key }) => key === name)?.value);
  if (id?.startsWith('[') && kwargs?.startsWith('{')) return { ...idOf(membersOf(kwargs)), path: ['kwargs', 'id'] };
  return { path: ['id'], id: id === 'null' || id === '""' ? undefined : id };
}
