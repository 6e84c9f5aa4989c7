import type { Block, RemovalKind } from '../../../model/blocks.js';
import type { Attributes } from './tokens.js';

/** What an element's name, role or class suggests. Its text has the last word, since a class can mislead. */
type Region = 'main' | 'navigation' | 'menu' | 'contents' | 'sidebar' | 'header' | 'footer' | 'notice';

/** Counts of what an element holds. Lengths leave out spaces at the ends of each piece. */
export interface Tally {
  text: number;
  linkText: number;
  /** Of links to places in the same page. */
  anchorText: number;
  links: number;
  mainRegions: number;
}

const REGION_BY_NAME = new Map<string | undefined, Region>([
  ['main', 'main'],
  ['article', 'main'],
  ['nav', 'navigation'],
  ['navigation', 'navigation'],
  ['menubar', 'navigation'],
  ['tablist', 'menu'],
  ['search', 'navigation'],
  ['menu', 'menu'],
  ['doc-toc', 'contents'],
  ['aside', 'sidebar'],
  ['complementary', 'sidebar'],
  ['header', 'header'],
  ['banner', 'header'],
  ['footer', 'footer'],
  ['contentinfo', 'footer'],
]);

const REGION_BY_CLASS: [RegExp, Region][] = [
  [/(?:^|[\s_-])(?:toc|toctree|table-of-contents)(?:$|[\s_-])/i, 'contents'],
  [/(?:^|\s)nav(?:header|footer)(?:$|\s)/, 'navigation'],
  [/(?:^|[\s_-])(?:nav|navbar|navigation|menu|menubar|breadcrumbs?|pagination|pager|skip-?link)(?:$|[\s_-])/i, 'menu'],
  [/(?:^|\s)(?:(?:site|page|global)[_-]?)?footer(?:$|\s)/i, 'footer'],
  [/(?:^|\s)(?:(?:site|global)[_-]?header|masthead)(?:$|\s)/i, 'header'],
  [/(?:cookie|consent)[_-]?(?:banner|bar|consent|popup)/i, 'notice'],
  [/sidebar/i, 'sidebar'],
];

const LISTS = new Set(['ul', 'ol', 'dl']);
const LINK_HOLDERS = new Set([...LISTS, 'div', 'p', 'table', 'center']);
const LONGEST_MENU_ENTRY = 40;
const LONGEST_FOOTER = 1500;

export function tallySince(before: Tally, now: Tally): Tally {
  return {
    text: now.text - before.text,
    linkText: now.linkText - before.linkText,
    anchorText: now.anchorText - before.anchorText,
    links: now.links - before.links,
    mainRegions: now.mainRegions - before.mainRegions,
  };
}

export function regionOf(name: string, attributes: Attributes): Region | undefined {
  if (name === 'body' || name === 'html') return undefined;
  const labels = `${attributes.class ?? ''} ${name === 'section' || /^h\d$/.test(name) ? '' : (attributes.id ?? '')}`;
  if (/footnote/.test(labels)) return undefined;
  const named = REGION_BY_NAME.get(attributes.role) ?? REGION_BY_NAME.get(name);
  if (named === 'main' || labels === ' ') return named;
  const labelled = REGION_BY_CLASS.find(([pattern]) => pattern.test(labels))?.[1];
  return named === 'navigation' && labelled === 'contents' ? labelled : (named ?? labelled);
}

interface ClosedElement {
  name: string;
  region?: Region;
  tally: Tally;
  /** Inside the main content, where a header, a footer or a list of links belongs to the text. */
  isInContent: boolean;
  blocks: () => Block[];
}

/** Why the element is page furniture, if it is. */
export function furnitureKind({ name, region, tally, isInContent, blocks }: ClosedElement): RemovalKind | undefined {
  if (tally.mainRegions > 0 || tally.text === 0) return undefined;
  const linkShare = tally.linkText / tally.text;
  const hasNoProse = (): boolean => !blocks().some((block) => isProse(block) || block.kind === 'row' || isTitle(block));
  if (region === 'notice') return 'menu';
  if (region === 'navigation') return tally.text < LONGEST_FOOTER || linkShare > 0.3 ? 'menu' : undefined;
  if (region === 'contents' && (linkShare > 0.5 || hasNoProse())) return 'contents';
  if (region === 'menu' && (linkShare > 0.6 || (linkShare > 0.2 && hasNoProse()))) return 'menu';
  if (region === 'sidebar' && linkShare > 0.6 && tally.links > 1) return 'menu';
  if (LISTS.has(name) && tally.links > 2 && tally.anchorText > tally.text * 0.9) return 'contents';
  if (isInContent) return undefined;
  if (region === 'footer' && (tally.text < LONGEST_FOOTER || linkShare > 0.5)) return 'footer';
  if (region === 'header' && hasNoProse()) return 'header';
  const isLinkRow = tally.links > 2 && linkShare > 0.85 && tally.linkText / tally.links < LONGEST_MENU_ENTRY;
  return isLinkRow && LINK_HOLDERS.has(name) && !blocks().some(isTitle) ? 'menu' : undefined;
}

function isTitle(block: Block): boolean {
  return block.kind === 'heading' && block.level === 1;
}

function isProse({ text }: Block): boolean {
  return text.length > 80 || (text.length > 20 && /[.!?。]$/.test(text)) || /\d/.test(text);
}

/** The blocks without those that a conditional element repeats. `owners` gives each conditional block's element. */
export function withoutResponsiveCopies(blocks: Block[], owners: Map<Block, object>, onCopy: (copy: Block) => void): Block[] {
  const firstOwners = new Map<string, object | undefined>();
  const keyOf = ({ text, traces = [] }: Block): string => `${text}\n${traces}`;
  for (const block of blocks) if (!owners.has(block)) firstOwners.set(keyOf(block), undefined);
  return blocks.filter((block) => {
    const owner = owners.get(block);
    const key = keyOf(block);
    if (!firstOwners.has(key)) firstOwners.set(key, owner);
    if (!owner || firstOwners.get(key) === owner) return true;
    onCopy(block);
    return false;
  });
}
