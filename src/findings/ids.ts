import { hashText } from '../text/hash.js';

/** From what the sides say and what they are about, never from where they stand. */
export function idOf(verdict: string, texts: string[], subject = ''): string {
  return hashText([verdict, subject, ...texts.map((text) => text.toLowerCase()).sort()].join('\n'));
}

/** Two findings with the very same words, such as one change in two like sections, still need an id each. */
export function makeIdsUnique(findings: { id: string }[]): void {
  const taken = new Set<string>();
  for (const finding of findings) {
    while (taken.has(finding.id)) finding.id = hashText(finding.id);
    taken.add(finding.id);
  }
}
