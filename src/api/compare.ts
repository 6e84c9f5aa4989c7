import type { Span } from '../model/blocks.js';
import { DedupError } from '../model/errors.js';
import type { ConflictKind, Reason } from '../model/findings.js';
import type { Agreement } from '../model/judgement.js';
import { DEFAULT_SETTINGS } from '../model/settings.js';
import { judge } from '../score/judge.js';
import { explainVerdict } from '../state/sides.js';

export interface Comparison {
  /** Only a duplicate or a variant may be collapsed. Unrelated texts are "reworded", with a low similarity. */
  verdict: Agreement['verdict'] | 'conflict' | 'possible';
  /** From 0 to 1, for a conflict and a possible one. */
  confidence?: number;
  /** Empty unless it is a conflict or a possible one. */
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
  const judgement = judge({ text: a }, { text: b }, 'version');
  const changed = judgement.changed ?? [[], []];
  const wordsIn = (text: string, spans: Span[]): string[] => spans.map(([start, end]) => text.slice(start, end));
  const described = {
    why: explainVerdict(judgement.why, [a, b], changed),
    changed: [wordsIn(a, changed[0]), wordsIn(b, changed[1])] as [string[], string[]],
    similarity: judgement.similarity,
  };
  if (judgement.verdict !== 'disagreement')
    return {
      verdict: judgement.verdict,
      kinds: [],
      ...(judgement.verdict === 'explained' && { reason: judgement.reason }),
      ...described,
    };
  const { confidence, kinds } = judgement;
  return { verdict: confidence >= DEFAULT_SETTINGS.minConfidence ? 'conflict' : 'possible', confidence, kinds, ...described };
}
