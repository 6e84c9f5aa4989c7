import { relateAtAGlance } from '../compare/glance.js';
import { isUnderNegation } from '../compare/lead-ins.js';
import { asParallel } from '../compare/relate.js';
import type { Statement } from '../model/corpus.js';
import { mapPair, type Pair } from '../terms/term.js';
import { alignChanges } from '../versions/align.js';
import { type Pairing, UNPAIRED } from '../versions/anchors.js';
import type { Background } from './background.js';
import type { Case } from './case.js';
import { documentSignals } from './documents.js';
import { gatherEvidence } from './evidence.js';
import { RELATION, type Setting } from './place.js';
import { Revision } from './revision.js';

/** Each statement that changed from one version to the next, with its new form. `pairing` gains the partners that are found. */
export function casesBetweenVersions(
  background: Background,
  pairing: Pairing,
  leftovers: Statement[],
  relation: Setting['relation'] = RELATION.version,
): (Case & { isSole: boolean })[] {
  const unchanged = pairing.newerOf.filter((partner) => partner !== UNPAIRED).length;
  const revision = new Revision(unchanged / Math.max(pairing.newerOf.length, pairing.olderOf.length), leftovers);
  const compared = alignChanges(pairing, leftovers)
    .filter(({ older, newer }) => older.text !== newer.text || isUnderNegation(older) !== isUnderNegation(newer))
    .map(({ older, newer, alignment }) => {
      const ends: Pair<Statement> = [older, newer];
      const found = relateAtAGlance(mapPair(ends, (end) => background.passageOf(end)));
      if (alignment.isSole) revision.note(found, ends);
      return { ends, found, alignment };
    });
  return compared.map(({ ends, found, alignment }) => {
    const { isSole } = alignment;
    if (found.verdict !== 'discrepancy') return { ends, isSole, settled: found };
    const why = background.whyApart(ends);
    if (why) return { ends, isSole, settled: asParallel(found, why) };
    const pair = mapPair(ends, ({ place }) => place.documentIndex);
    // Two companies' terms.md may look like versions. In a proven edition, another name is only a new name.
    const owners = (relation === RELATION.moved || background.isUnordered(pair[0])) && background.strangers.ownership(pair);
    const ownVersions = relation === RELATION.moved ? pair.filter((document) => background.hasVersions(document)).length : 0;
    const documents = { ...documentSignals(background.corpus, ends, found, revision), ...owners, ownVersions };
    return {
      ends,
      isSole,
      discrepancy: found,
      evidence: gatherEvidence(found, { ...alignment, relation }, documents),
    };
  });
}
