import { bothTexts } from '../../eval/written-pairs.js';
import { DEFAULT_SETTINGS } from '../../src/model/settings.js';
import { judge } from '../../src/score/judge.js';

export const ACROSS = 'cross-document';
export const VERSIONS = 'version';

/** One pair a line. "Wait {5→6} minutes" stands for "Wait 5 minutes" and "Wait 6 minutes". */
export function pairs(lines: string): [string, string][] {
  return lines
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map(bothTexts);
}

/** The verdict with its kinds or reason: "conflict number", "possible", "explained label", "variant". */
export function outcome(a, b, relation): string {
  const [first, second] = [a, b].map((passage) => (typeof passage === 'string' ? { text: passage } : passage));
  const { verdict, kinds, reason, confidence } = judge(first, second, relation);
  if (verdict !== 'disagreement') return [verdict, reason].filter(Boolean).join(' ');
  return confidence >= DEFAULT_SETTINGS.minConfidence ? `conflict ${kinds.join(' ')}` : 'possible';
}
