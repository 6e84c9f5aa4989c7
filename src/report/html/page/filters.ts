import type { FindingVerdict } from '../../../model/findings.js';
import type { PageFinding } from '../page-data.js';
import { isDecidable, marks } from './marks.js';
import { searchTest } from './search.js';

/** The filters that offer a choice, each with a finding's values for it. */
export const FACETS = {
  kind: (finding: PageFinding): string[] => finding.kinds,
  relation: (finding: PageFinding): string[] => (finding.relation ? [finding.relation] : []),
  status: (finding: PageFinding): string[] => (finding.status ? [finding.status] : []),
  decision: (finding: PageFinding): string[] => (isDecidable(finding) ? [marks.choiceOn(finding).decision] : []),
  owner: (finding: PageFinding): string[] => finding.owners ?? [],
  document: (finding: PageFinding): string[] => finding.documents,
};
export type Facet = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as Facet[];

/** An empty string lets everything through. */
export interface Filters extends Record<Facet | 'search', string> {
  verdict: FindingVerdict;
}

export type ChangeFilters = (change: Partial<Filters>) => void;

/** These belong to one verdict, so each tab keeps its own. */
export const NO_TAB_FILTERS = { kind: '', relation: '', status: '', decision: '' };
export const NO_FILTERS = { search: '', ...NO_TAB_FILTERS, owner: '', document: '' };
export const FILTER_NAMES = Object.keys(NO_FILTERS) as (keyof typeof NO_FILTERS)[];

/** Whether a finding passes every filter but the verdict. */
export function findingTest(filters: Filters): (finding: PageFinding) => boolean {
  const isFound = searchTest(filters.search);
  const chosen = FACET_NAMES.filter((facet) => filters[facet] !== '');
  return (finding) => chosen.every((facet) => FACETS[facet](finding).includes(filters[facet])) && isFound(finding);
}
