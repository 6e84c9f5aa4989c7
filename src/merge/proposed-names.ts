import type { Audit } from '../model/audit.js';
import type { Side } from '../model/findings.js';
import { compareText } from '../text/order.js';
import { confirmedNames } from './names.js';
import { compareWordings } from './same-text.js';
import { Wording } from './wording.js';

/** Names that stand in for each other in texts which are otherwise equal. */
export interface NameProposal {
  names: string[];
  documents: string[];
  /** How many statements differ only in these names. */
  texts: number;
  example: [string, string];
}

/** The product names that would let more texts merge if the config's `names` confirmed them. Most texts first. */
export function proposedNames(audit: Audit): NameProposal[] {
  const namesOf = confirmedNames(audit.overview.settings.names);
  const wordingOf = ({ text, sources }: Side, more: string[] = []): Wording =>
    new Wording(text, undefined, [...namesOf(sources[0].document), ...more]);
  let proposals: NameProposal[] = [];
  for (const { sides } of audit.findings('variant')) {
    const [first, ...others] = sides;
    const names = sides.flatMap(({ changed }) => changed.filter((words) => /\p{Lu}|^\d{3,}$/u.test(words)));
    if (names.length === 0) continue;
    const renamed = others.filter(
      (side) =>
        !compareWordings(wordingOf(first), wordingOf(side)) && compareWordings(wordingOf(first, names), wordingOf(side, names)),
    );
    if (renamed.length === 0) continue;
    const involved = [first, ...renamed];
    // A respelled value among the changed words is no name: the texts are variants without it.
    const isNeeded = (name: string): boolean => {
      const rest = names.filter((other) => other !== name);
      return renamed.some((side) => !compareWordings(wordingOf(first, rest), wordingOf(side, rest)));
    };
    proposals = joined(proposals, {
      names: names.filter(isNeeded),
      documents: involved.flatMap(({ sources }) => sources.map(({ document }) => document)),
      texts: 1,
      example: [first.text, renamed[0].text],
    });
  }
  return proposals.sort((a, b) => b.texts - a.texts || compareText(a.names[0], b.names[0]));
}

/** Proposals that share a name are one. */
function joined(proposals: NameProposal[], added: NameProposal): NameProposal[] {
  if (added.names.length === 0) return proposals;
  const related = [...proposals.filter(({ names }) => names.some((name) => added.names.includes(name))), added];
  const union = (key: 'names' | 'documents'): string[] =>
    [...new Set(related.flatMap((proposal) => proposal[key]))].sort(compareText);
  const texts = related.reduce((sum, proposal) => sum + proposal.texts, 0);
  return [
    ...proposals.filter((proposal) => !related.includes(proposal)),
    { names: union('names'), documents: union('documents'), texts, example: related[0].example },
  ];
}
