import type { Audit } from '../model/audit.js';
import { chunkRecord } from '../state/chunk-record.js';
import { inertJson } from './json/json-text.js';

export function* chunkLines(audit: Audit): Iterable<string> {
  for (const chunk of audit.chunks()) yield `${inertJson(chunkRecord(chunk))}\n`;
}
