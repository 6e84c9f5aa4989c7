import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PrintedCorpus } from '../../src/match/printed-corpus.js';
import type { Statement } from '../../src/model/corpus.js';
import { network } from '../../src/score/score.js';
import { checksumOfPair } from '../checksums.js';
import { readCorpus } from '../corpus.js';
import { type Round, readLabels, writeLabels } from '../labels.js';
import { pairsToScore } from '../pairs.js';
import { readSets } from '../sets.js';
import { findCandidates } from './candidates.js';
import { selectCandidates } from './selection.js';
import { describePair } from './sheet.js';

/** From this confidence up, a pair gets a label. */
const WORTH_A_LABEL = 0.1;

export async function printSheet(folder: string, set: string, round: Round): Promise<void> {
  const done = readLabels(set, round);
  for (const ends of await pairsOfRound(await readCorpus(join(folder, set)), set, round)) {
    if (!done.has(checksumOfPair(...ends))) console.log(describePair(checksumOfPair(...ends), ...ends));
  }
}

export function recordAnswers(set: string, round: Round, file: string): void {
  const labels = readLabels(set, round);
  for (const [, pair, answer] of readFileSync(file, 'utf8').matchAll(/^#?(\w+-\w+)\s+(\w+)/gm)) {
    labels.set(pair, answer === 'none' || answer === 'arguable' ? { label: answer } : { label: 'conflict', kind: answer });
  }
  writeLabels(set, round, labels);
}

async function pairsOfRound(corpus: PrintedCorpus, set: string, round: Round): Promise<[Statement, Statement][]> {
  const labelled = readLabels(set, 'candidates');
  if (round === 'listed') {
    const scored = (await pairsToScore(corpus)).filter(({ signals }) => network.confidence(signals) >= WORTH_A_LABEL);
    return scored.map(({ ends }) => ends).filter((ends) => !labelled.has(checksumOfPair(...ends)));
  }
  const versions = readSets().find(({ name }) => name === set)?.versions ?? [];
  const drawn = selectCandidates(findCandidates(corpus, versions), 1).map(({ a, b }): [Statement, Statement] => [a, b]);
  const isInTenth = (pair: string): boolean => labelled.has(pair) && Number.parseInt(pair.slice(-4), 16) % 10 === 0;
  return round === 'blind' ? drawn.filter((ends) => isInTenth(checksumOfPair(...ends))) : drawn;
}
