/** An expected failure. Its message is one line that gives the cause and the next step, and the command exits 2. */
export class DedupError extends Error {
  override name = 'DedupError';
}

export type SkipCode =
  | 'no-text'
  | 'encrypted'
  | 'corrupt'
  | 'too-large'
  | 'too-deep'
  | 'timeout'
  | 'unreadable'
  | 'bad-record'
  | 'incomplete'
  | 'encoding'
  | 'unsupported';

/** One file can't be read. It is listed as skipped, and the rest is audited. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile';

  constructor(
    readonly code: SkipCode,
    reason: string,
  ) {
    super(reason);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
