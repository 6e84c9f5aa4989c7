import { UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';

export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting) throw new UnreadableFile('too-deep', `markup is nested more than ${LIMITS.nesting} levels deep`);
}
