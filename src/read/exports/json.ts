import { type Entry, parseEntry } from './entry.js';
import type { Paging, PagingListener } from './envelope.js';
import { decodedBlocks } from './file-blocks.js';
import { JsonCursor } from './json-cursor.js';
import { outlineObject } from './json-outline.js';
import type { FileOptions } from './options.js';

interface Piece {
  line: number;
  json: string;
}

/** The records of a JSON file: an array, a store's answer, one record, or several of these in a row. */
export function* jsonEntries(path: string, { textField, codePage }: FileOptions, onPaging: PagingListener): Generator<Entry> {
  const cursors = new Map<string, JsonCursor>();
  const cursorAt = (name: string, offset: number): JsonCursor => {
    const cursor = cursors.get(name) ?? new JsonCursor(decodedBlocks(path, codePage));
    cursors.set(name, cursor);
    cursor.seek(offset);
    return cursor;
  };
  let number = 0;
  try {
    for (const { line, json } of pieces(cursorAt, textField, (paging) => onPaging(paging, number)))
      yield parseEntry(++number, line, json);
  } finally {
    for (const cursor of cursors.values()) cursor.close();
  }
}

/** Cursors only move forward, so one runs ahead to outline each object, and others follow it to fetch the records. */
function* pieces(
  cursorAt: (name: string, offset: number) => JsonCursor,
  textField: string | undefined,
  onPaging: (paging: Paging) => void,
): Generator<Piece> {
  const ahead = cursorAt('ahead', 0);
  let paging: Paging | undefined;
  for (let opener = ahead.peek(); opener !== ''; opener = ahead.peek()) {
    const { offset, line } = ahead;
    if (opener === '[') yield* collection(ahead);
    else if (opener !== '{') yield { line, json: ahead.takeValue() };
    else {
      const outline = outlineObject(ahead, textField);
      paging = outline?.envelope.paging;
      if (!outline) yield { line, json: cursorAt('records', offset).takeValue() };
      else {
        const { collections, columns, isNested, envelope } = outline;
        for (const { key, offset: start } of collections) yield* collection(cursorAt('records', start), envelope.writerFor(key));
        const cursors = [...columns].map(([name, start]) => ({ name, cursor: cursorAt(name, start) }));
        yield* rows(cursors, isNested, envelope.writerFor('rows'));
      }
    }
  }
  if (paging) onPaging(paging);
}

function* collection(cursor: JsonCursor, complete = (json: string) => json): Generator<Piece> {
  for (const id of cursor.children()) {
    const { line } = cursor;
    const json = cursor.takeValue();
    yield { line, json: complete(id === '' ? json : withId(json, id)) };
  }
}

/** A record that is held under its id takes that id with it. */
function withId(json: string, id: string): string {
  if (!/^\{\s*"/.test(json)) return json;
  const cursor = new JsonCursor([json]);
  for (const key of cursor.children()) {
    if (key === 'id' || key === '__data__') return json;
    cursor.takeValue();
  }
  return `{"id":${JSON.stringify(id)},${json.slice(1)}`;
}

/** Parallel arrays become one object for each position. */
function* rows(
  columns: { name: string; cursor: JsonCursor }[],
  isNested: boolean,
  complete: (json: string) => string,
): Generator<Piece> {
  const walks = columns.map((column) => ({ ...column, cells: isNested ? innerCells(column.cursor) : column.cursor.children() }));
  const found = new Set<string>();
  for (;;) {
    const present = walks.filter(({ cells }) => !cells.next().done);
    if (present.length === 0) return;
    const { line } = (present.find(({ name }) => name === 'document') ?? present[0]).cursor;
    const json = `{${present.map(({ name, cursor }) => `"${name}":${cursor.takeValue()}`).join(',')}}`;
    // Two queries can find one record.
    if (isNested && found.has(json)) continue;
    if (isNested) found.add(json);
    yield { line, json: complete(json) };
  }
}

function* innerCells(cursor: JsonCursor): Generator<string> {
  for (const _ of cursor.children()) {
    if (cursor.peek() === '[') yield* cursor.children();
    else cursor.takeValue();
  }
}
