import { closeSync, openSync, readSync } from 'node:fs';
import xxhash from 'xxhash-wasm';

const hasher = await xxhash();
const READ_SIZE = 1024 * 1024;
let readBuffer: Buffer | undefined;

export const toHex = (hash: bigint): string => hash.toString(16).padStart(16, '0');

/** Sixteen hexadecimal digits. */
export function hashText(text: string): string {
  return hasher.h64ToString(text);
}

export function hashTextToBits(text: string): bigint {
  return hasher.h64(text);
}

export function hashBytes(bytes: Uint8Array): bigint {
  return hasher.h64Raw(bytes);
}

/** Sixteen hexadecimal digits, in constant memory. */
export function hashFile(path: string): string {
  readBuffer ??= Buffer.allocUnsafe(READ_SIZE);
  const hash = hasher.create64();
  const file = openSync(path, 'r');
  try {
    for (let size = readSync(file, readBuffer); size > 0; size = readSync(file, readBuffer)) {
      hash.update(readBuffer.subarray(0, size));
    }
  } finally {
    closeSync(file);
  }
  return toHex(hash.digest());
}
