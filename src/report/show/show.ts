import { withoutFalseAlarms } from '../../gate/decisions.js';
import type { Audit } from '../../model/audit.js';
import type { Place } from '../../model/findings.js';
import { jsonDocument } from '../json/json-text.js';
import { findingJson, repeatedJson, sourceJson } from '../json/shapes.js';
import type { ReportOptions, TerminalOptions } from '../options.js';
import { Screen, withLineEnds } from '../text/screen.js';
import { detailLines } from './detail-lines.js';
import { type Detail, lookUp } from './look-up.js';

/** One finding or repeated text in full. An unknown id throws at once, before anything is printed. */
export function renderDetail(
  audit: Audit,
  idPrefix: string,
  format: 'text' | 'json',
  { decisions = new Map(), placeFlags, ...options }: TerminalOptions & Pick<ReportOptions, 'decisions' | 'placeFlags'>,
): Iterable<string> {
  const found = lookUp(withoutFalseAlarms(audit, decisions), idPrefix);
  const detail = { ...found, decided: decisions.get(found.entry.id), placeFlags };
  return format === 'json' ? detailJson(detail) : withLineEnds(detailLines(audit, detail, new Screen(options)));
}

function detailJson({ entry, surroundings, decided }: Detail): Iterable<string> {
  const source = (place: Place): object => ({ ...sourceJson(place), ...surroundings.get(place) });
  return jsonDocument(
    'sides' in entry
      ? { verdict: entry.verdict, ...findingJson(entry, { decided }, source) }
      : { verdict: 'duplicate', ...repeatedJson(entry, source) },
  );
}
