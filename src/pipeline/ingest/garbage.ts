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
    const collect = runInNewContext('gc');
    collect();
    // Node 24 keeps the freed pages in a pool until this kind of collection. Node 20 takes it for a minor one.
    collect({ type: 'major', flavor: 'last-resort' });
  };
}
