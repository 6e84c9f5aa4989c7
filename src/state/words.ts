/** A view where the blob starts at a multiple of four bytes, as words must, and else a copy. */
export function toWords(blob: Uint8Array): Int32Array {
  const { buffer, byteOffset, length } = blob.byteOffset % 4 === 0 ? blob : new Uint8Array(blob);
  return new Int32Array(buffer, byteOffset, length >>> 2);
}
