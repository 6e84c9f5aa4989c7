import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { relate } from '../src/compare/relate.js';
import { loneEvidence } from '../src/evidence/lone.js';
import type { Statement } from '../src/model/corpus.js';
import { rowOf } from '../src/score/signals.js';
import { mapPair, type Pair } from '../src/terms/term.js';
import { type Files, readCorpora } from './corpus.js';
import type { Label } from './labels.js';
import { pairsToScore, type ScoredPair } from './pairs.js';
import { alone, isPartOfPage, onAPage, type Placing } from './placements.js';
import type { Rows } from './training.js';
import { mismatch, readPairs } from './written-pairs.js';

/** A few small documents, and words from each two statements in them that conflict. No other pair does. */
interface Sample {
  files: Files;
  conflicts?: [string, string][];
  arguable?: [string, string][];
}

/** Samples written for this project. They teach what is rare in the real sets, such as an FAQ that contradicts the handbook. */
export const WRITTEN: Record<string, () => Promise<Rows>> = {
  'written-versions': () => rowsOfSamples('versions'),
  'written-across': () => rowsOfSamples('across'),
  'written-pairs': () => rowsOfPairs(false),
  'written-hard': () => rowsOfPairs(true),
};

async function rowsOfSamples(prefix: string): Promise<Rows> {
  const files = readdirSync('eval/written').filter((file) => file.startsWith(prefix));
  const samples = files.sort().flatMap((file): Sample[] => parse(readFileSync(join('eval/written', file), 'utf8')));
  const rows: Rows = [];
  const corpora = await readCorpora(samples.map(({ files }) => files));
  for (const [number, { conflicts = [], arguable = [] }] of samples.entries()) {
    const pairs = await pairsToScore(corpora[number]);
    const holds = ({ text, lead = '' }: Statement, words: string): boolean => text.includes(words) || lead.includes(words);
    const isNamed = ([a, b]: Statement[], [one, other]: string[]): boolean =>
      (holds(a, one) && holds(b, other)) || (holds(a, other) && holds(b, one));
    for (const { ends, signals } of pairs) {
      const conflict = conflicts.findIndex((words) => isNamed(ends, words));
      const label: Label = conflict >= 0 ? 'conflict' : arguable.some((words) => isNamed(ends, words)) ? 'arguable' : 'none';
      const names = conflict >= 0 ? [`c${conflict}`, `d${conflict}`] : ends.map(({ index }) => index);
      rows.push({ pair: names.map((name) => `${number}.${name}`).join('-'), label, signals, ends });
    }
    for (const [conflict, words] of conflicts.entries()) {
      if (pairs.some(({ ends }) => isNamed(ends, words))) continue;
      rows.push({ pair: `${number}.c${conflict}-${number}.d${conflict}`, label: 'conflict', signals: [] });
    }
  }
  return rows;
}

/** Each pair as two versions and as two unrelated documents, alone, on a page, and as two records without a source. */
async function rowsOfPairs(isHard: boolean): Promise<Rows> {
  const lists: [file: string, label: Label, placings: Placing[]][] = [
    ['conflicts', 'conflict', ['versions', 'strangers']],
    ['revised', 'conflict', ['versions']],
    ['harmless', 'none', ['versions', 'strangers']],
    ['mismatched', 'none', ['versions']],
    ['parallel', 'none', ['strangers']],
  ];
  const pairs = lists.flatMap(([file, label, placings]) =>
    (file === 'mismatched' ? mismatch(readPairs('conflicts')) : readPairs(file))
      .filter(({ section }) => (section === 'hard') === isHard)
      .flatMap(({ a, b }, line) => placings.map((placing) => ({ texts: [a, b] as Pair<string>, label, placing, line, file }))),
  );
  const corpora = await readCorpora(
    pairs.flatMap(({ texts, placing, line }) => [alone(texts, placing), onAPage(texts, placing, line)]),
  );
  const rows: Rows = [];
  for (const [number, { texts, label, placing, line, file }] of pairs.entries()) {
    const found: Partial<ScoredPair>[] = [{ signals: loneSignals(texts, placing) }];
    for (const corpus of corpora.slice(2 * number, 2 * number + 2))
      found.push((await pairsToScore(corpus)).find(({ ends }) => !ends.some(({ text }) => isPartOfPage(text))) ?? {});
    for (const [way, { ends, signals = [] }] of found.entries()) {
      const name = `${file}${line}.${placing}${way}`;
      if (signals.length > 0 || label === 'conflict') rows.push({ pair: `${name}a-${name}b`, label, signals, ends });
    }
  }
  return rows;
}

function loneSignals(texts: Pair<string>, placing: Placing): number[] {
  const found = relate(mapPair(texts.toSorted() as Pair<string>, (text) => ({ text })));
  return found.verdict === 'discrepancy' ? rowOf(loneEvidence(found, placing === 'versions' ? 'version' : 'cross-document')) : [];
}
