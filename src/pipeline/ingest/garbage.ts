import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const COLLECTIONS = 8;

/**
 * Returns a function to call with the number of blocks that are left, after each part of a long document.
 * V8 frees memory only when its heap has grown. This one shrinks, while the packs fill the main thread's.
 */
export function garbageCollector(blocks: number): (left: number) => void {
  let next = blocks;
  return (left) => {
    if (left === 0 || left > next) return;
    next = left - blocks / COLLECTIONS;
    setFlagsFromString('--expose-gc');
    runInNewContext('gc()');
  };
}
