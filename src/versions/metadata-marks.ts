import type { Metadata } from '../model/blocks.js';
import { type Mark, readMarks } from './marks.js';

/**
 * Keys in lower case without separators, the most telling first. Those that loaders fill from the file system
 * (last_modified, creation_date, moddate) are left out: copying a file changes them.
 */
const KEYS: [kind: Mark['kind'], keys: string[]][] = [
  ['release', ['version', 'docversion', 'documentversion', 'release', 'edition']],
  ['revision', ['revision', 'rev']],
  ['date', ['effectivedate', 'effective', 'effectivefrom', 'validfrom', 'lastupdated', 'updated', 'updatedat', 'lastmod']],
  ['date', ['revised', 'revisiondate', 'releasedate', 'date', 'msdate', 'published', 'publishedat', 'publicationdate', 'year']],
  ['stage', ['status']],
];
const PREFIXES: Record<Mark['kind'], string> = { release: 'v', revision: 'rev ', date: '', stage: '' };

/** The version marks in front matter or a record's metadata. */
export function metadataMarks(metadata: Metadata): Mark[] {
  const values = new Map(Object.entries(metadata).map(([key, value]) => [key.toLowerCase().replace(/[^a-z]/g, ''), value]));
  return KEYS.flatMap(([kind, keys]) =>
    keys.flatMap((key) => {
      const value = values.get(key);
      if (typeof value !== 'string' && typeof value !== 'number') return [];
      const written = String(value).replace(/(?<=\d)T\d.*/, '');
      const readable = (/^(\d|[a-z]$)/i.test(written) ? PREFIXES[kind] : '') + written.replaceAll('/', '-');
      return readMarks(readable).marks.map((mark) => ({ ...mark, text: `${key} ${written}` }));
    }),
  );
}
