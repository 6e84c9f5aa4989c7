import { FINDINGS } from './content.js';
import { FILTER_NAMES, type Filters, NO_FILTERS } from './filters.js';
import { TABS } from './toolbar.js';

/** What the part after "#" holds, so that a reload or a link shows the same. */
export interface View {
  filters: Filters;
  /** The id of the open finding, or its start. */
  finding?: string;
}

const FIRST_TAB = FINDINGS[0]?.verdict ?? 'conflict';

export function readAddress(): View {
  const fields = new URLSearchParams(location.hash.slice(1));
  const finding = fields.get('finding') || undefined;
  // A finding may have changed its tab since the link was made, as a false alarm does.
  const linked = finding === undefined ? undefined : FINDINGS.find(({ id }) => id.startsWith(finding));
  const filters = { ...NO_FILTERS, verdict: linked?.verdict ?? TABS.find((tab) => tab === fields.get('tab')) ?? FIRST_TAB };
  for (const name of FILTER_NAMES) filters[name] = fields.get(name) ?? '';
  return { filters, finding };
}

export function writeAddress({ filters, finding = '' }: View): void {
  const fields = [
    ['tab', filters.verdict === FIRST_TAB ? '' : filters.verdict],
    ...FILTER_NAMES.map((name) => [name, filters[name]]),
    ['finding', finding],
  ];
  const address = new URL(location.href);
  address.hash = String(new URLSearchParams(fields.filter(([, value]) => value !== '')));
  try {
    history.replaceState(null, '', address);
  } catch {
    // A sandboxed frame may not change its address, and the page works without.
  }
}
