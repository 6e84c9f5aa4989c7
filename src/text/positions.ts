/** Finds a hash's position among `hashes`. A Map of millions of bigints would take eight times the memory. */
export function positionsOf(hashes: BigUint64Array): (hash: bigint) => number | undefined {
  // Each slot holds a position plus one, and half of them stay free.
  const slots = new Uint32Array(2 * hashes.length + 1);
  const slotOf = (hash: bigint): number => {
    let slot = Number(BigInt.asUintN(32, hash)) % slots.length;
    while (slots[slot] !== 0 && hashes[slots[slot] - 1] !== hash) slot = (slot + 1) % slots.length;
    return slot;
  };
  for (let at = 0; at < hashes.length; at++) slots[slotOf(hashes[at])] = at + 1;
  return (hash) => {
    const slot = slotOf(hash);
    return slots[slot] === 0 ? undefined : slots[slot] - 1;
  };
}
