import type { Audit } from '../model/audit.js';
import type { Document } from '../model/corpus.js';
import type { Place } from '../model/findings.js';
import { globMatcher } from '../text/globs.js';
import { knownSides } from './changes.js';
import type { Link } from './link.js';

const VERSION_MARK = /^v?(\d[\w.-]*)$/i;

/** Where a document stands among versions. */
interface Standing {
  family?: number;
  /** In steps from its family's newest version. */
  age: number;
  /** Equal for the documents of one maintained version, and absent for a document of none. */
  version?: string;
}

/** Gives a test for conflicts that come only from maintained versions differing from one another. */
export function maintainedTest(audit: Audit, maintained: string[]): (link: Link) => boolean {
  if (maintained.length === 0) return () => false;
  const standings = standingsOf(audit, maintained);
  const standingOf = (place: Place): Standing => standings[place.documentIndex];
  return (link) => {
    if (link.conflict.relation !== 'version') return false;
    const sides = link.conflict.sides.map((side) => [...new Set(side.sources.map(standingOf))]);
    const known = knownSides(link).map((accepted) => accepted.length > 0);
    return eachVersionAgrees(sides) && othersAreHarmless(sides, known);
  };
}

/** Two versions or more take part, and none has documents that disagree. */
function eachVersionAgrees(sides: Standing[][]): boolean {
  const seen = new Map<string, { side: number; document: Standing }>();
  for (const [side, documents] of sides.entries()) {
    for (const document of documents) {
      if (document.version === undefined) continue;
      const first = seen.get(document.version) ?? { side, document };
      if (first.side !== side && first.document !== document) return false;
      seen.set(document.version, first);
    }
  }
  return new Set([...seen.values()].map(({ side }) => side)).size > 1;
}

/**
 * Any other document must agree with a newest maintained version, or be an older version with a value that is
 * maintained or accepted. A page that was left behind when the newest version changed is what the gate is for.
 */
function othersAreHarmless(sides: Standing[][], known: boolean[]): boolean {
  const isMaintained = ({ version }: Standing): boolean => version !== undefined;
  const newest = new Map<number | undefined, number>();
  for (const { family, age } of sides.flat().filter(isMaintained)) newest.set(family, Math.min(age, newest.get(family) ?? age));
  return sides.every((documents, side) => {
    const kept = documents.filter(isMaintained);
    if (kept.some(({ family, age }) => family !== undefined && age === newest.get(family))) return true;
    const isOlder = ({ family, age }: Standing): boolean => family !== undefined && age > (newest.get(family) ?? age);
    return documents.every((document) => isMaintained(document) || (isOlder(document) && (kept.length > 0 || known[side])));
  });
}

function standingsOf(audit: Audit, maintained: string[]): Standing[] {
  const tests = maintained.map(versionTest);
  const rules = audit.documents().map((document) => tests.findIndex((test) => test(document)));
  const standings = rules.map((): Standing => ({ age: 0 }));
  // A rule such as "docs/v*" takes in several versions of one document. Its versions are told apart by their age.
  const wideRules = new Set<number>();
  audit.families().forEach(({ steps }, family) => {
    const ageByRule = new Map<number, number>();
    steps.toReversed().forEach((documents, age) => {
      for (const document of documents) {
        standings[document] = { family, age };
        if ((ageByRule.get(rules[document]) ?? age) !== age) wideRules.add(rules[document]);
        ageByRule.set(rules[document], age);
      }
    });
  });
  return standings.map((standing, document) => {
    const rule = rules[document];
    return rule < 0 ? standing : { ...standing, version: wideRules.has(rule) ? `${rule}:${standing.age}` : `${rule}` };
  });
}

/** The mark "1.9" finds 1.9/terms.md, terms-v1.9.md and `version: 1.9`, but neither 11.9 nor 1.9.2. */
function versionTest(rule: string): (document: Document) => boolean {
  const matchesGlob = globMatcher([rule]);
  const mark = VERSION_MARK.exec(rule)?.[1].replaceAll('.', '\\.');
  const marked = mark && new RegExp(`(?<![a-z\\d]|\\d\\.)v?${mark}(?![a-z\\d]|\\.\\d)`, 'i');
  return ({ name, metadata }) => {
    const version = String(metadata.version ?? '');
    return matchesGlob(name) || version === rule || (marked ? marked.test(name) || marked.test(version) : false);
  };
}
