import type { Background } from '../evidence/background.js';
import type { Case } from '../evidence/case.js';
import { linkTexts, type TextLinks } from '../findings/text-links.js';
import { planTextPairs, proposeQuantities } from '../findings/text-pairs.js';
import { linkVersions } from '../findings/version-links.js';
import type { Candidates } from '../model/corpus.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import { neighbours } from '../versions/families.js';

/** Compares and scores every pair that alignment or matching proposes. `observe` sees each pair with its evidence. */
export async function linkStatements(
  background: Background,
  candidates: Candidates,
  observe?: (compared: Case) => void,
): Promise<TextLinks & { lineages: DisjointSets }> {
  const { corpus, versions } = background;
  const changes = linkVersions(
    background,
    versions.families.flatMap((family) => [...neighbours(family)]),
    observe,
  );
  const lineages = new DisjointSets(corpus.textOf.length);
  for (let at = 0; at < changes.lineages.length; at += 2) lineages.join(changes.lineages[at], changes.lineages[at + 1]);
  const quantities = candidates.quantities.map((texts) => proposeQuantities(background, texts));
  const across = linkTexts(background, planTextPairs(corpus, lineages, candidates, quantities), observe);
  return { ...across, links: changes.links.concat(across.links), lineages };
}
