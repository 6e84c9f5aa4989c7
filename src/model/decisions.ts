/** What a person concluded about a conflict. None of them fails the check. */
export const DECISIONS = ['intended', 'to-fix', 'false-alarm'] as const;
export type Decision = (typeof DECISIONS)[number];

/** With the want of a decision, for filters and for taking one back. */
export const STANCES = [...DECISIONS, 'undecided'] as const;
export type Stance = (typeof STANCES)[number];

export interface Decided {
  decision: Decision;
  reason?: string;
}

/** A wish to change the decision on one conflict. */
export interface Mark {
  id: string;
  decision: Stance;
  reason?: string;
  /** The decision that its maker saw. Absent where there was none. */
  replaces?: Decided;
}

/** What the HTML report saves, and `dedup accept --from` reads. */
export interface MarksFile {
  formatVersion: 1;
  marks: Mark[];
}

export function isSameDecision(a: Omit<Mark, 'id'> | undefined, b: Omit<Mark, 'id'> | undefined): boolean {
  return (a?.decision ?? 'undecided') === (b?.decision ?? 'undecided') && (a?.reason ?? '') === (b?.reason ?? '');
}
