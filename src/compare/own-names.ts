import type { Settings } from '../model/settings.js';
import { globMatcher } from '../text/globs.js';

/** v3, rev B, 1.9, a date or a year. */
const VERSION_MARK =
  /(?<![a-z\d])(?:(?:v|r|rev|revision|version|edition)[ ._-]?\d+(?:\.\d+)*|(?:rev|revision)[ ._-]?[a-z]|\d+(?:\.\d+)+|(?:19|20)\d\d(?:-?\d\d){0,2})(?![a-z\d])/g;
/** Often in a title and capitalised in the text, yet no product: "the Buyer" must never merge with "the Seller". */
const NOT_PRODUCTS = new Set(
  `manual guide handbook policy terms agreement contract notice report index readme user users admin administrator customer client
  server buyer seller purchaser vendor supplier landlord tenant lessor lessee licensor licensee lender borrower employer employee
  employees contractor contractors manager owner member guest student teacher parent child adult controller processor company
  provider north south east west old new draft final copy`.split(/\s+/),
);

const matchers = new Map<string, (name: string) => boolean>();

/**
 * The names that may be a document's own product: those configured for it, with capitals, and in lower case the words
 * of its title and file name. A comparison takes one of the latter for a name only where the text writes it like one.
 */
export function ownNames(document: { name: string; title?: string }, configured: Settings['names']): string[] {
  const fileName = document.name.replace(/^.*[\\/]/, '').replace(/\.[a-z][a-z\d]{0,4}$/i, '');
  const words =
    `${fileName} / ${document.title ?? ''}`
      .toLowerCase()
      .replace(VERSION_MARK, ' ')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return [
    ...new Set([
      ...configuredNames(document.name, configured).map(withCapital),
      ...words.filter((word) => !NOT_PRODUCTS.has(word)),
    ]),
  ];
}

function configuredNames(document: string, configured: Settings['names']): string[] {
  if (Array.isArray(configured)) return configured;
  return Object.entries(configured).flatMap(([glob, names]) => {
    const matches = matchers.get(glob) ?? globMatcher([glob]);
    matchers.set(glob, matches);
    return matches(document) ? names : [];
  });
}

function withCapital(name: string): string {
  return name === name.toLowerCase() ? name.toUpperCase() : name;
}
