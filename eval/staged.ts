import { relate } from '../src/compare/relate.js';
import { evidenceAcross } from '../src/evidence/across-documents.js';
import { Background } from '../src/evidence/background.js';
import { type Case, wholeEvidence } from '../src/evidence/case.js';
import type { Evidence } from '../src/evidence/evidence.js';
import { RELATION } from '../src/evidence/place.js';
import { linkVersions } from '../src/findings/version-links.js';
import { leansOnContext } from '../src/language/wording.js';
import type { Statement } from '../src/model/corpus.js';
import { DEFAULT_SETTINGS } from '../src/model/settings.js';
import { rowOf } from '../src/score/signals.js';
import { mapPair, type Pair } from '../src/terms/term.js';
import { range } from '../src/text/batches.js';
import { neighbours } from '../src/versions/families.js';
import { checksumOfPair } from './checksums.js';
import type { Labels } from './labels.js';
import { inMainClause, PLANTS } from './plants.js';
import type { Rows } from './training.js';

/**
 * Three kinds of conflict are too rare in the real sets to learn from: a change in a sentence that was also reworded, one in a
 * passage that moved to another file, and one in a sentence that was pasted into another document. So they are staged in real
 * text. These rows are only fitted to, and never measured.
 */
export function stagedRows(background: Background, cases: Case[], labels: Labels, hasOneOwner: boolean): Rows {
  const pasted = hasOneOwner ? pastedRows(background) : [];
  return [...plantedRows(background, cases), ...movedRows(background, cases, labels), ...pasted];
}

const MOST_OF_A_KIND = 5;

function plantedRows({ corpus, versions }: Background, cases: Case[]): Rows {
  const reworded = cases
    .filter(
      (one) =>
        'isSole' in one && one.isSole && 'settled' in one && one.settled.verdict === 'reworded' && one.settled.similarity > 0.4,
    )
    .map(({ ends }) => ({ ends, lot: checksumOfPair(...ends) }))
    .filter(({ ends }) => ends.every(({ kind, text }) => kind !== 'code' && kind !== 'heading' && !text.endsWith('?')))
    .sort((a, b) => a.lot.localeCompare(b.lot));
  const planted = new Map<number, string>();
  for (const [pattern, change] of PLANTS) {
    const fitting = reworded.filter(({ ends: [older, newer] }) => {
      const found = inMainClause(pattern, newer.text);
      return found && older.text.includes(found[2]) && pattern.test(older.text) && !planted.has(newer.index);
    });
    for (const { ends } of fitting.slice(0, MOST_OF_A_KIND)) planted.set(ends[1].index, ends[1].text.replace(pattern, change));
  }

  const load = (statements: Iterable<number>): Map<number, Statement> =>
    new Map(Array.from(corpus.load(statements), ([index, one]) => [index, { ...one, text: planted.get(index) ?? one.text }]));
  const documents = new Set(Array.from(planted.keys(), (index) => corpus.documentOf[index]));
  const revisions = versions.families.flatMap((family) => [...neighbours(family)]).filter(([, newer]) => documents.has(newer));
  const rows: Rows = [];
  const observe = (one: Case): void => {
    if (!('evidence' in one && 'isSole' in one && one.isSole && planted.has(one.ends[1].index))) return;
    rows.push({
      pair: checksumOfPair(...one.ends),
      label: 'conflict',
      isStaged: true,
      signals: rowOf(one.evidence),
      ends: one.ends,
    });
  };
  const withPlants = new Background({ ...corpus, load }, versions, DEFAULT_SETTINGS);
  for (const revision of revisions) linkVersions(withPlants, revision, observe);
  return rows;
}

const MOST_MOVED = 25;

/** Labelled pairs of versions, as they would look if the two documents were not known to be versions. */
function movedRows(background: Background, cases: Case[], labels: Labels): Rows {
  const alike = cases.flatMap((one) => {
    const pair = checksumOfPair(...one.ends);
    const isAlike = 'evidence' in one && 'isSole' in one && one.evidence.wording.similarity >= DEFAULT_SETTINGS.threshold;
    return isAlike && labels.has(pair) ? [{ ...one, pair }] : [];
  });
  return alike
    .sort((a, b) => a.pair.localeCompare(b.pair))
    .slice(0, MOST_MOVED)
    .map(({ pair, ends, discrepancy }) => {
      const evidence = withOwners(background, ends, evidenceAcross(background, ends, discrepancy, RELATION.moved));
      // The file that a passage moves to has another title, and little else in common with the first.
      const signals = rowOf({ ...evidence, documents: { ...evidence.documents, titles: 0, filledAlike: 0 } });
      return { pair: `${pair}m`, label: labels.get(pair)?.label, isStaged: true, signals, ends };
    });
}

/** Sentences that two or three documents hold word for word, with a change in one of them. */
function pastedRows(background: Background): Rows {
  const { corpus, versions } = background;
  const copies = Array.from(range(0, corpus.textCount), (text) =>
    Array.from(corpus.occurrences(text)).filter((index) => !versions.successors.has(corpus.documentOf[index])),
  ).filter(
    (places) =>
      places.length > 1 &&
      places.length < 4 &&
      new Set(places.map((index) => background.speakerOf(index))).size === places.length,
  );
  const loaded = corpus.load(copies.flat());
  const pairs = copies
    .map(([a, b]) => [loaded.get(a), loaded.get(b)] as Pair<Statement>)
    .filter((ends) => !ends.some(leansOnContext) && !background.whyApart(ends) && !background.isInOlderSnapshot(ends))
    .map((ends) => ({ ends, lot: checksumOfPair(...ends) }))
    .sort((a, b) => a.lot.localeCompare(b.lot));
  return PLANTS.flatMap(([pattern, change], kind) =>
    pairs
      .filter(({ ends: [{ text }] }) => inMainClause(pattern, text))
      .slice(0, 2 * MOST_OF_A_KIND)
      .flatMap(({ ends: [a, b], lot }): Rows => {
        const ends: Pair<Statement> = [a, { ...b, text: b.text.replace(pattern, change) }];
        const found = relate(mapPair(ends, (end) => background.passageOf(end)));
        if (found.verdict !== 'discrepancy') return [];
        const evidence = withOwners(background, ends, evidenceAcross(background, ends, found, RELATION.across));
        // The corpus still has the two texts as one.
        const signals = rowOf({ ...evidence, documents: { ...evidence.documents, together: 0 } });
        return [{ pair: `${lot}p${kind}`, label: 'conflict', isStaged: true, signals, ends }];
      }),
  );
}

function withOwners({ strangers }: Background, ends: Pair<Statement>, evidence: Evidence): Evidence {
  return wholeEvidence({ evidence, doubts: () => strangers.signalsOf(mapPair(ends, ({ place }) => place.documentIndex)) });
}
