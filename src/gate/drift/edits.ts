import { diff } from 'fast-myers-diff';
import { identityForm } from '../../compare/identity.js';
import type { Statement } from '../../model/corpus.js';
import { stemsOf } from '../../versions/stems.js';
import { KeyIndex } from '../key-index.js';
import { overlap } from '../subject.js';

/** How much of its subject a statement keeps, to be the same statement: where it stood, and after a move. */
const LEAST_KEPT = { inPlace: 0.5, moved: 0.9 };
const CANDIDATES = 20;

/** What became of each statement of a document: the same text, or the one that it was edited into. A deleted one is left out. */
export function traceStatements(before: Statement[], now: Statement[]): Map<Statement, Statement> {
  const became = new Map<Statement, Statement>();
  const [formsBefore, formsNow] = [before, now].map((statements) => statements.map(({ text }) => identityForm(text)));
  const hunks: [Statement[], Statement[]][] = [];
  let [a, b] = [0, 0];
  for (const [startA, endA, startB, endB] of [...diff(formsBefore, formsNow), [before.length, before.length, 0, 0]]) {
    while (a < startA) became.set(before[a++], now[b++]);
    hunks.push([before.slice(startA, endA), now.slice(startB, endB)]);
    [a, b] = [endA, endB];
  }

  const taken = new Set<Statement>();
  const pairBestFirst = (removed: Statement[], added: Statement[], least: number): void => {
    for (const { from, to } of likelyPairs(removed, added, least)) {
      if (became.has(from) || taken.has(to)) continue;
      became.set(from, to);
      taken.add(to);
    }
  };
  for (const [removed, added] of hunks) pairBestFirst(removed, added, LEAST_KEPT.inPlace);
  pairBestFirst(
    hunks.flatMap(([removed]) => removed).filter((statement) => !became.has(statement)),
    hunks.flatMap(([, added]) => added).filter((statement) => !taken.has(statement)),
    LEAST_KEPT.moved,
  );
  return became;
}

/** Best first. Among equals, those under one heading, and then those that keep their order. */
function likelyPairs(removed: Statement[], added: Statement[], least: number): { from: Statement; to: Statement }[] {
  if (removed.length === 0 || added.length === 0) return [];
  const described = added.map((to, position) => ({ to, position, stems: stemsOf(to.text) }));
  const byStem = new KeyIndex(described, ({ stems }) => stems);
  const pairs = removed.flatMap((from, at) => {
    const own = stemsOf(from.text);
    const candidates = new Set([...byStem.find(own, CANDIDATES), ...described.slice(at, at + 1)]);
    return [...candidates].map(({ to, position, stems }) => ({
      from,
      to,
      kept: overlap(own, stems),
      hasMoved: Number(from.place.heading !== to.place.heading),
      distance: Math.abs(position - at),
    }));
  });
  return pairs
    .filter(({ kept }) => kept >= least)
    .sort((a, b) => b.kept - a.kept || a.hasMoved - b.hasMoved || a.distance - b.distance);
}
