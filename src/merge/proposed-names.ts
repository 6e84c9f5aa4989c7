import type { Audit } from '../model/audit.js';
import { compareText } from '../text/order.js';
import { confirmedNames } from './names.js';
import { piecesOf } from './pieces.js';
import { compareReadings } from './same-text.js';
import { Reading } from './wording.js';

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
  let proposals: NameProposal[] = [];
  for (const { sides } of audit.findings('variant')) {
    const names = sides.flatMap(({ changed }) => changed.filter((words) => /\p{Lu}|^\d{3,}$/u.test(words)));
    if (names.length === 0) continue;
    const [first, ...others] = sides.map(({ text, sources }) => ({
      text,
      sources,
      reading: new Reading(piecesOf(text), namesOf(sources[0].document)),
    }));
    const mergesWith = (more: string[], { reading }: typeof first): boolean =>
      compareReadings(first.reading.withNames(more), reading.withNames(more)) !== undefined;
    const renamed = others.filter((side) => side.text !== first.text && !mergesWith([], side) && mergesWith(names, side));
    if (renamed.length === 0) continue;
    const involved = [first, ...renamed];
    // A respelled value among the changed words is no name: the texts are variants without it.
    const isNeeded = (name: string): boolean => {
      const rest = names.filter((other) => other !== name);
      return renamed.some((side) => !mergesWith(rest, side));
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
