import type { Overview } from '../../model/audit.js';
import { shellWord } from '../phrases.js';
import type { Screen } from '../text/screen.js';

/** A look at the corpus that helps to choose one setting. */
export interface View {
  json: Record<string, unknown>;
  /** They end with the flag that applies the choice. */
  lines(screen: Screen): Iterable<string>;
}

const PATHS_LENGTH = 50;

/** The audit's own paths where they are short. */
export function auditCommand({ paths }: Overview, flags: string): string {
  const typed = paths.map(shellWord).join(' ');
  return `dedup audit ${typed.length <= PATHS_LENGTH ? typed : '<paths…>'} ${flags}`;
}
