import type { Overview } from '../../model/audit.js';
import type { Screen } from '../text/screen.js';

/** A look at the corpus that helps to choose one setting. */
export interface View {
  json: Record<string, unknown>;
  /** They end with the flag that applies the choice. */
  lines(screen: Screen): Iterable<string>;
}

const PATHS_LENGTH = 50;

/** The audit's own paths where they are short and need no quotes in any shell. */
export function auditCommand({ paths }: Overview, flags: string): string {
  const typed = paths.join(' ');
  const isPlain = typed.length <= PATHS_LENGTH && paths.every((path) => /^[\w./][\w./-]*$/.test(path));
  return `dedup audit ${isPlain && typed ? typed : '<paths…>'} ${flags}`;
}
