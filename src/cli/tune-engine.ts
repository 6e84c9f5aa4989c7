import { setFlagsFromString } from 'node:v8';

/**
 * An audit runs much code for a short time, and by default V8 spends a quarter of the processor's time compiling it.
 * These make it inline less, and optimise later. Each V8 has its own name for the latter, and complains of the others.
 */
const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=150';
const FLAGS_BY_NODE: Record<string, string> = {
  20: `${LESS_INLINING} --interrupt-budget=1000000`,
  22: `${LESS_INLINING} --invocation-count-for-turbofan=24000`,
};

/**
 * By default a heap may grow fourfold between collections, so that most of the peak is garbage. And once a few tokens have
 * lived long, V8 would put all later ones straight into the old generation.
 */
const LESS_GARBAGE = '--heap-growing-percent=25 --no-allocation-site-pretenuring';

/** Only the command does this: the library leaves its host's engine alone. */
export function tuneEngine(): void {
  setFlagsFromString(LESS_GARBAGE);
  const flags = FLAGS_BY_NODE[process.versions.node.split('.')[0]];
  if (flags) setFlagsFromString(flags);
}
