import type { Audit } from '../model/audit.js';
import { inertJson } from './json/json-text.js';

/** The chunks as JSON Lines. `source` is there beside `document` so that the lines read back as a chunk export. */
export function* chunkLines(audit: Audit): Iterable<string> {
  for (const { id, text, place, metadata } of audit.chunks()) {
    const { document, line, page, heading } = place;
    const position = Object.entries({ line, page, heading }).filter(([, value]) => value !== undefined);
    yield `${inertJson({ id, text, metadata: { ...metadata, source: document, document, ...Object.fromEntries(position) } })}\n`;
  }
}
