import { Background } from '../src/evidence/background.js';
import { type Case, wholeEvidence } from '../src/evidence/case.js';
import { startSearch } from '../src/match/candidates.js';
import type { PrintedCorpus } from '../src/match/printed-corpus.js';
import type { Statement } from '../src/model/corpus.js';
import { DEFAULT_SETTINGS } from '../src/model/settings.js';
import { Helpers } from '../src/pipeline/compare/helpers.js';
import { Lanes } from '../src/pipeline/compare/lanes.js';
import { linkStatements } from '../src/pipeline/compare/link-statements.js';
import { rowOf } from '../src/score/signals.js';
import { findVersions } from '../src/versions/find-versions.js';
import { checksumOfPair } from './checksums.js';
import { readLabels } from './labels.js';
import { readSets } from './sets.js';
import { stagedRows } from './staged.js';
import type { Rows } from './training.js';

export interface ScoredPair {
  ends: [Statement, Statement];
  signals: number[];
}

/** Every pair that an audit of the corpus would score, with its evidence. */
export async function pairsToScore(corpus: PrintedCorpus): Promise<ScoredPair[]> {
  return scoredAmong((await compareAll(corpus)).cases);
}

export async function rowsOfRealSet(name: string, corpus: PrintedCorpus): Promise<Rows> {
  const { background, cases } = await compareAll(corpus);
  const hasOneOwner = readSets().some((set) => set.name === name && set.hasOneOwner);
  const rows = scoredAmong(cases).map(({ ends, signals }) => ({ pair: checksumOfPair(...ends), signals, ends }));
  return [...rows, ...stagedRows(background, cases, readLabels(name, 'candidates'), hasOneOwner)];
}

async function compareAll(corpus: PrintedCorpus): Promise<{ background: Background; cases: Case[] }> {
  const settings = DEFAULT_SETTINGS;
  const background = new Background(corpus, findVersions(corpus, settings), settings);
  const cases: Case[] = [];
  const lanes = new Lanes(background, new Helpers(0), (one) => cases.push(one));
  const dropLink = (): void => {};
  await linkStatements(lanes, () => startSearch(corpus, settings), dropLink);
  return { background, cases };
}

function scoredAmong(cases: Case[]): ScoredPair[] {
  return cases.flatMap((one) => ('evidence' in one ? [{ ends: one.ends, signals: rowOf(wholeEvidence(one)) }] : []));
}
