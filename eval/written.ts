import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Statement } from '../src/model/corpus.js';
import { type Files, readCorpora } from './corpus.js';
import type { Label } from './labels.js';
import { pairsToScore } from './pairs.js';
import type { Rows } from './training.js';
import { readPairs } from './written-pairs.js';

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

const AROUND = [
  '# Notes for members\n\nThese notes are kept by the office.\n\n',
  '\n\nAsk at the desk if anything is unclear.\n',
];

/** Each pair as two versions and as two unrelated documents, and every other one also among more sentences. */
async function rowsOfPairs(isHard: boolean): Promise<Rows> {
  const versions = ['notes-v1.md', 'notes-v2.md'];
  const strangers = ['desk.md', 'quay.md'];
  const lists: [file: string, label: Label, namings: string[][]][] = [
    ['conflicts', 'conflict', [versions, strangers]],
    ['revised', 'conflict', [versions]],
    ['harmless', 'none', [versions, strangers]],
    ['parallel', 'none', [strangers]],
  ];
  const samples = lists.flatMap(([file, label, namings]) =>
    readPairs(file)
      .filter(({ section }) => (section === 'hard') === isHard)
      .flatMap(({ a, b }, line) => {
        const placed = namings.map((names) => ({ [names[0]]: a, [names[1]]: b }));
        if (namings.includes(versions) && line % 2 === 0)
          placed.push({ [versions[0]]: AROUND.join(a), [versions[1]]: AROUND.join(b) });
        return placed.map((files) => ({ files, label, name: `${file}${line}` }));
      }),
  );
  const corpora = await readCorpora(samples.map(({ files }) => files));
  const rows: Rows = [];
  for (const [number, { label, name }] of samples.entries()) {
    const [{ ends, signals } = { ends: undefined, signals: [] }] = await pairsToScore(corpora[number]);
    if (ends || label === 'conflict') rows.push({ pair: `${name}.${number}a-${name}.${number}b`, label, signals, ends });
  }
  return rows;
}
