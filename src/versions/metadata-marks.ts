import { LRUCache } from 'lru-cache';
import type { Metadata } from '../model/blocks.js';
import { type Mark, readMarks } from './marks.js';

type Keys = [kind: Mark['kind'], keys: string[]];

const EFFECTIVE: Keys = ['date', ['effectivedate', 'effective', 'effectivefrom', 'validfrom']];
const UPDATED: Keys = ['date', ['lastupdated', 'updated', 'updatedat', 'lastmod', 'revised', 'revisiondate']];
const ISSUED: Keys = ['date', ['releasedate', 'date', 'msdate', 'published', 'publishedat', 'publicationdate', 'year']];
const START_KEY = /effective(?!.*(?:until|to|end))|publish|pubdate|start|golive|(?:valid|applies)from/;

/**
 * Keys in lower case without separators, the most telling first. Those that loaders fill from the file system
 * (last_modified, creation_date, moddate) are left out: copying a file changes them.
 */
const KEYS: Keys[] = [
  ['release', ['version', 'docversion', 'documentversion', 'release', 'edition']],
  ['revision', ['revision', 'rev']],
  EFFECTIVE,
  UPDATED,
  ISSUED,
  ['stage', ['status']],
];
const PREFIXES: Record<Mark['kind'], string> = { release: 'v', revision: 'rev ', date: '', stage: '' };

/** The version marks in front matter or a record's metadata. */
export const metadataMarks = (metadata: Metadata): Mark[] => marksUnder(metadata, KEYS);
export const effectiveDate = (metadata: Metadata): Mark | undefined => marksUnder(metadata, [EFFECTIVE])[0];
export const updateDate = (metadata: Metadata): Mark | undefined => marksUnder(metadata, [UPDATED])[0];
export const issueDate = (metadata: Metadata): Mark | undefined => marksUnder(metadata, [ISSUED])[0];

/** Every date from which it may hold, whatever the field is called. */
export function startDates(metadata: Metadata): Mark[] {
  const keys = [...byPlainKey(metadata).keys()].filter((key) => START_KEY.test(key) && !key.startsWith('un'));
  return marksUnder(metadata, [['date', keys]]);
}

export function metadataValue(metadata: Metadata, key: string): unknown {
  return byPlainKey(metadata).get(key);
}

/** Two editions are asked about many times in a row. */
const recentFields = new LRUCache<Metadata, Map<string, unknown>>({ max: 64 });

export function byPlainKey(metadata: Metadata): ReadonlyMap<string, unknown> {
  let fields = recentFields.get(metadata);
  if (!fields) {
    fields = new Map(Object.entries(metadata).map(([key, value]) => [key.toLowerCase().replace(/[^a-z]/g, ''), value]));
    recentFields.set(metadata, fields);
  }
  return fields;
}

function marksUnder(metadata: Metadata, wanted: Keys[]): Mark[] {
  const values = byPlainKey(metadata);
  const marks: Mark[] = [];
  for (const [kind, keys] of wanted) {
    for (const key of keys) {
      const value = values.get(key);
      if (typeof value !== 'string' && typeof value !== 'number') continue;
      const written = String(value).replace(/(?<=\d)T\d.*/, '');
      const readable = (/^(\d|[a-z]$)/i.test(written) ? PREFIXES[kind] : '') + written.replaceAll('/', '-').replaceAll(',', '');
      for (const mark of readMarks(readable).marks) marks.push({ ...mark, text: `${key} ${written}` });
    }
  }
  return marks;
}
