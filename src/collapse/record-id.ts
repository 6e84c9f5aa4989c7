import { type JsonMember, membersOf } from './json-edit.js';

/** What LlamaIndex, Milvus and LangChain's PostgreSQL tables call the id. */
export const STORE_ID_KEYS = ['id_', 'pk', 'langchain_id'];

/** A record's id as JSON, and the place of its `id`. The outer `id` of a serialised LangChain document is a class path. */
export function idOf(members: JsonMember[]): { path: string[]; id?: string } {
  const valueNamed = (name: string): string | undefined => members.findLast(({ key }) => key === name)?.value;
  const [id, kwargs] = [valueNamed('id'), valueNamed('kwargs')];
  if (id?.startsWith('[') && kwargs?.startsWith('{')) return { ...idOf(membersOf(kwargs)), path: ['kwargs', 'id'] };
  const isId = (value: string | undefined): boolean => value !== undefined && value !== 'null' && value !== '""';
  return { path: ['id'], id: isId(id) ? id : STORE_ID_KEYS.map(valueNamed).find(isId) };
}

/** 7 and "7" are one id, and a 64-bit integer keeps its digits. */
export function idText(json: string): string {
  // A slice would keep its whole record in memory for as long as the id is held.
  return JSON.parse(json.startsWith('"') ? json : JSON.stringify(json));
}
