import { judge } from '../../src/compare/judge.js';

export const ACROSS = { relation: 'cross-document' } as const;
export const VERSIONS = { relation: 'version' } as const;
export const PINNED = { relation: 'version', pinned: true } as const;

/** One pair a line. "Wait {5→6} minutes" stands for "Wait 5 minutes" and "Wait 6 minutes". */
export function pairs(lines: string): [string, string][] {
  return lines
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => [line.replace(/\{([^}]*)→[^}]*\}/g, '$1'), line.replace(/\{[^}]*→([^}]*)\}/g, '$1')]);
}

/** The verdict with its kinds or reason: "conflict number", "explained label", "variant". */
export function outcome(a, b, circumstances): string {
  const [first, second] = [a, b].map((passage) => (typeof passage === 'string' ? { text: passage } : passage));
  const { verdict, kinds, reason } = judge(first, second, circumstances);
  return [verdict, ...(kinds ?? []), reason].filter(Boolean).join(' ');
}
