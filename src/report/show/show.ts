import type { Audit } from '../../model/audit.js';
import type { Place } from '../../model/findings.js';
import { jsonDocument } from '../json/json-text.js';
import { findingJson, repeatedJson, sourceJson } from '../json/shapes.js';
import type { TerminalOptions } from '../options.js';
import { Screen, withLineEnds } from '../text/screen.js';
import { detailLines } from './detail-lines.js';
import { type Detail, lookUp } from './look-up.js';

/** One finding or repeated text in full. An unknown id throws at once, before anything is printed. */
export function renderDetail(
  audit: Audit,
  idPrefix: string,
  format: 'text' | 'json',
  options: TerminalOptions,
): Iterable<string> {
  const detail = lookUp(audit, idPrefix);
  return format === 'json' ? detailJson(detail) : withLineEnds(detailLines(audit, detail, new Screen(options)));
}

function detailJson({ entry, surroundings }: Detail): Iterable<string> {
  const source = (place: Place): object => ({ ...sourceJson(place), ...surroundings.get(place) });
  return jsonDocument(
    'sides' in entry
      ? { verdict: entry.verdict, ...findingJson(entry, undefined, source) }
      : { verdict: 'duplicate', ...repeatedJson(entry, source) },
  );
}
