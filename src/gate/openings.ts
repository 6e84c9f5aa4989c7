import type { Audit } from '../model/audit.js';
import type { Side } from '../model/findings.js';
import { range } from '../text/batches.js';
import { hashText } from '../text/hash.js';
import type { Disagreement } from './refile.js';

const STATEMENTS = 3;
const HASH_LENGTH = 8;

/** By name, for the documents of a side. */
export type OpeningsOf = (side: Side) => Record<string, string> | undefined;

/**
 * A hash of a document's first words, by which it is known after it is renamed or renumbered. Digits and the disputed
 * statement are left out, so that a changed value doesn't make it another document.
 */
export function readOpenings(audit: Audit, conflicts: Disagreement[]): OpeningsOf {
  const documents = conflicts.length > 0 ? audit.documents() : [];
  const firstOf = (document: number): number[] => {
    const { firstStatement, statementCount, loose } = documents[document];
    return loose ? [] : [...range(firstStatement, firstStatement + Math.min(statementCount, STATEMENTS))];
  };
  const sources = conflicts.flatMap(({ sides }) => sides.flatMap((side) => side.sources));
  const statements = audit.statements([...new Set(sources.map(({ documentIndex }) => documentIndex))].flatMap(firstOf));
  return (side) => {
    const openings = side.sources.flatMap(({ document, documentIndex, text = side.text }) => {
      const others = firstOf(documentIndex)
        .flatMap((index) => statements.get(index)?.text ?? [])
        .filter((own) => own !== text);
      const words = others
        .join(' ')
        .toLowerCase()
        .match(/\p{L}+/gu);
      return words ? [[document, hashText(words.join(' ')).slice(0, HASH_LENGTH)]] : [];
    });
    return openings.length > 0 ? Object.fromEntries(openings) : undefined;
  };
}
