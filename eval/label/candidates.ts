import { Lexicon } from '../../src/language/lexicon.js';
import { isTopicWord, wordsOf } from '../../src/language/wording.js';
import type { Corpus, Statement } from '../../src/model/corpus.js';
import { valueKey } from '../../src/terms/value-key.js';
import { range } from '../../src/text/batches.js';
import { checksumOf, checksumOfPair } from '../checksums.js';

/**
 * Pairs to label. They are found over the whole set, with none of the product's version families, alignment or score,
 * so that what the product misses gets a label too.
 */
export interface Candidate {
  a: Statement;
  b: Statement;
  cosine: number;
  /** The cosine, and a bonus for the same heading, neighbours and file name. */
  closeness: number;
}

interface Indexed {
  statement: Statement;
  stems: Set<string>;
  norm: number;
  heading: Set<string>;
  around: Set<string>;
  path: string;
}

const BONUS = { heading: 0.25, neighbours: 0.35, file: 0.15 };
const MOST_HOLDERS = 150;
const SHORTLIST = 12;

export function findCandidates(corpus: Corpus, [older, newer]: string[]): { changed: Candidate[]; across: Candidate[] } {
  const all = [...corpus.load(range(0, corpus.textOf.length)).values()];
  const { index, weigh } = indexStatements(all);
  const [inOlder, inNewer] = [older, newer].map((folder) =>
    index.filter(({ statement }) => statement.place.document.split('/')[0] === folder),
  );
  const [gone, added] = [without(inOlder, inNewer), without(inNewer, inOlder)];
  const changed = [
    ...nearest(gone, added, 3, weigh),
    ...Array.from(nearest(added, gone, 1, weigh), (pair) => ({ ...pair, a: pair.b, b: pair.a })),
  ];
  const stating = [...new Map(inNewer.map((one) => [one.statement.text, one])).values()].filter(({ stems }) => stems.size > 2);
  const across = nearest(stating, stating, 1, weigh, (a, b) => a.path !== b.path);
  return { changed: distinct(changed), across: distinct([...across]) };
}

function indexStatements(all: Statement[]): { index: Indexed[]; weigh: (stem: string) => number } {
  const lexicon = Lexicon.of('english');
  const stemsOf = (text: string): Set<string> =>
    new Set(
      wordsOf(text)
        .filter(isTopicWord)
        .map((word) => lexicon.entry(word).stem),
    );
  const stems = all.map(({ text }) => stemsOf(text));
  const counts = new Map<string, number>();
  for (const own of stems) for (const stem of own) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const weigh = (stem: string): number => Math.log(1 + all.length / (counts.get(stem) ?? 1)) ** 2;
  const index = all.map((statement, at) => ({
    statement,
    stems: stems[at],
    norm: Math.sqrt([...stems[at]].reduce((sum, stem) => sum + weigh(stem), 0)),
    heading: stemsOf(statement.place.heading?.split(' > ').at(-1) ?? ''),
    around: new Set([-2, -1, 1, 2].flatMap((step) => [...(stems[at + step] ?? [])])),
    path: statement.place.document.replace(/^[^/]*\//, '').replace(/\.\w+$/, ''),
  }));
  return { index, weigh };
}

function without(some: Indexed[], others: Indexed[]): Indexed[] {
  const keyOf = ({ statement, path }: Indexed): string => `${path} ${checksumOf(statement)}`;
  const [paths, keys] = [new Set(others.map(({ path }) => path)), new Set(others.map(keyOf))];
  const anywhere = new Set(others.map(({ statement }) => checksumOf(statement)));
  return some.filter((one) => (paths.has(one.path) ? !keys.has(keyOf(one)) : !anywhere.has(checksumOf(one.statement))));
}

function* nearest(
  seekers: Indexed[],
  others: Indexed[],
  count: number,
  weigh: (stem: string) => number,
  allows = (_a: Indexed, _b: Indexed): boolean => true,
): Iterable<Candidate> {
  const keysOf = ({ stems, path, heading }: Indexed): string[] => [
    ...stems,
    ...[...stems].map((stem) => `${path} ${stem}`),
    `${path} > ${[...heading]}`,
  ];
  const holders = new Map<string, Indexed[]>();
  for (const other of others) for (const key of keysOf(other)) (holders.get(key) ?? holders.set(key, []).get(key))?.push(other);
  const cosineOf = (a: Set<string>, b: Set<string>): number => {
    const sum = (stems: Iterable<string>): number => [...stems].reduce((total, stem) => total + weigh(stem), 0);
    return sum([...a].filter((stem) => b.has(stem))) / (Math.sqrt(sum(a) * sum(b)) || 1);
  };
  for (const a of seekers) {
    const votes = new Map<Indexed, number>();
    for (const key of keysOf(a)) {
      const holding = holders.get(key) ?? [];
      if (holding.length > MOST_HOLDERS) continue;
      for (const b of holding) votes.set(b, (votes.get(b) ?? 0) + weigh(key.slice(key.lastIndexOf(' ') + 1)) / (b.norm || 1));
    }
    const ranked = [...votes]
      .filter(([b]) => allows(a, b))
      .sort((one, other) => other[1] - one[1])
      .slice(0, SHORTLIST)
      .map(([b]): Candidate => {
        const cosine = cosineOf(a.stems, b.stems);
        const bonus =
          BONUS.heading * cosineOf(a.heading, b.heading) +
          BONUS.neighbours * cosineOf(a.around, b.around) +
          BONUS.file * Number(a.path === b.path);
        return { a: a.statement, b: b.statement, cosine, closeness: cosine + bonus };
      })
      .sort((one, other) => other.closeness - one.closeness);
    yield* ranked.slice(0, count).filter(({ closeness }) => closeness > ranked[0].closeness - 0.1);
  }
}

function distinct(candidates: Candidate[]): Candidate[] {
  const stated = ({ text }: Statement): string => `${valueKey({ text })} ${text.match(/\d+|[✓✔✗✘]/g)}`;
  const differing = candidates.filter(({ a, b, closeness }) => closeness > 0.4 && stated(a) !== stated(b));
  return [...new Map(differing.map((pair) => [checksumOfPair(pair.a, pair.b), pair])).values()];
}
