import { setFlagsFromString } from 'node:v8';

/**
 * A run lasts seconds, and by default V8 spends half of its processor time compiling deeply inlined code that is
 * barely used. Only the command does this: the library leaves its host's engine alone.
 */
export function tuneEngine(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
