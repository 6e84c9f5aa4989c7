import { extname } from 'node:path';
import type { LineRange } from '../../model/records.js';
import type { EntryRuns } from './entry.js';
import type { PagingListener } from './envelope.js';
import { headOf } from './file-blocks.js';
import { jsonEntries } from './json.js';
import { JsonCursor } from './json-cursor.js';
import { jsonLinesEntries } from './json-lines.js';
import { outlineObject } from './json-outline.js';
import type { FileOptions } from './options.js';
import { isObject, parseJson } from './values.js';

export type Container = 'json-lines' | 'json' | 'table' | 'parquet';

interface EntryOptions extends FileOptions {
  range?: LineRange;
  withVectors?: boolean;
  onPaging?: PagingListener;
}

const OPENS_JSON_DOCUMENT = /^(?:\[\s*(?:\{|$)|\{$)/;

/** JSON and JSON Lines are told apart by content, since each is often saved under the other's extension. */
export function containerOf(path: string, { textField, codePage }: FileOptions): Container {
  const extension = extname(path).toLowerCase();
  if (extension === '.parquet') return 'parquet';
  if (extension === '.csv' || extension === '.tsv') return 'table';
  const [first, second = ''] = headOf(path, codePage).trimStart().split('\n', 2);
  if (OPENS_JSON_DOCUMENT.test(first.trim())) return 'json';
  if (isObject(parseJson(first))) return outlineObject(new JsonCursor([first]), textField) ? 'json' : 'json-lines';
  return extension !== '.json' || (isObject(parseJson(second)) && !first.trim().endsWith('[')) ? 'json-lines' : 'json';
}

export async function openEntries(path: string, container: Container, options: EntryOptions): Promise<EntryRuns> {
  const { codePage, range, withVectors = false, onPaging = () => {} } = options;
  switch (container) {
    case 'json-lines':
      return [jsonLinesEntries(path, range, codePage)];
    case 'json':
      return [jsonEntries(path, options, onPaging)];
    case 'table':
      return [(await import('./table.js')).tableEntries(path, options)];
    case 'parquet':
      return (await import('./parquet.js')).parquetEntries(path, withVectors);
  }
}
