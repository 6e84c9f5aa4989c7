import { judge } from '../compare/judge.js';
import type { Span } from '../model/blocks.js';
import { DedupError } from '../model/errors.js';
import type { ConflictKind, Reason } from '../model/findings.js';
import type { Judgement } from '../model/judgement.js';

export interface Comparison {
  /** Only a duplicate or a variant may be collapsed. Unrelated texts are "reworded", with a low similarity. */
  verdict: Judgement['verdict'];
  /** Empty unless it is a conflict. */
  kinds: ConflictKind[];
  /** Given where it is explained. */
  reason?: Reason;
  why: string;
  /** The words that decide the verdict, in the first text and in the second. */
  changed: [string[], string[]];
  /** From 0 to 1, by shared words. */
  similarity: number;
}

/** The verdict on two texts, as if they stood at the same place in two versions of a document. */
export function compare(a: string, b: string): Comparison {
  if (typeof a !== 'string' || typeof b !== 'string') throw new DedupError('compare takes two strings.');
  const judgement = judge({ text: a }, { text: b }, { relation: 'version' });
  const wordsIn = (text: string, spans: Span[]): string[] => spans.map(([start, end]) => text.slice(start, end));
  return {
    verdict: judgement.verdict,
    kinds: judgement.verdict === 'conflict' ? [...judgement.kinds] : [],
    ...(judgement.verdict === 'explained' && { reason: judgement.reason }),
    why: judgement.why,
    changed: [wordsIn(a, judgement.changed[0]), wordsIn(b, judgement.changed[1])],
    similarity: judgement.similarity,
  };
}
