import type { FindingVerdict } from '../../../model/findings.js';
import type { PageFinding, PageText } from '../page-data.js';

/** An empty string lets everything through. */
export interface Filters {
  verdict: FindingVerdict;
  search: string;
  kind: string;
  relation: string;
  status: string;
  document: string;
}

export type ChangeFilters = (change: Partial<Filters>) => void;

export const NO_FILTERS = { search: '', kind: '', relation: '', status: '', document: '' };

/** The filters that offer a choice, each with a finding's values for it. */
export const FACETS = {
  kind: (finding: PageFinding): string[] => finding.kinds,
  relation: (finding: PageFinding): string[] => (finding.relation ? [finding.relation] : []),
  status: (finding: PageFinding): string[] => (finding.status ? [finding.status] : []),
  document: (finding: PageFinding): string[] => finding.documents,
};
export type Facet = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as Facet[];

const searchTexts = new Map<PageFinding | PageText, string>();

/** "Größe" finds "grösse", and "resume" finds "résumé". */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toUpperCase();
}

function searchText(entry: PageFinding | PageText): string {
  let text = searchTexts.get(entry);
  if (text === undefined) {
    const holders: Pick<PageFinding['sides'][0], 'text' | 'context' | 'sources'>[] = 'sides' in entry ? entry.sides : [entry];
    const words = holders.flatMap((holder) => [
      ...[holder.text, holder.context],
      ...holder.sources.flatMap((source) => [source.document, source.heading, source.text]),
    ]);
    text = folded([entry.id, ...('sides' in entry ? entry.documents : []), ...words].join('\n'));
    searchTexts.set(entry, text);
  }
  return text;
}

/** Every word must occur, in the text, a heading, a document's name or the id. */
function searchTest(search: string): (entry: PageFinding | PageText) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (entry) => words.every((word) => searchText(entry).includes(word));
}

/** Whether a finding passes every filter but the verdict. */
export function findingTest(filters: Filters): (finding: PageFinding) => boolean {
  const isFound = searchTest(filters.search);
  const chosen = FACET_NAMES.filter((facet) => filters[facet] !== '');
  return (finding) => chosen.every((facet) => FACETS[facet](finding).includes(filters[facet])) && isFound(finding);
}

export function textTest({ search, document: name }: Filters): (text: PageText) => boolean {
  const isFound = searchTest(search);
  return (text) => (name === '' || text.sources.some((source) => source.document === name)) && isFound(text);
}
