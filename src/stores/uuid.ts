import { createHash } from 'node:crypto';

/** Changing it would change every id that `--id-format uuid` has written. */
const NAMESPACE = Buffer.from('6f1d3c0a8b7e4d52a9c4e07b5d21f8a3', 'hex');

export function isUuid(id: string): boolean {
  return /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id);
}

/** A UUID stays as it is. Any other id gives the same one, of version 5, each time. */
export function toUuid(id: string): string {
  if (isUuid(id)) return id;
  const bytes = createHash('sha1').update(NAMESPACE).update(id).digest();
  bytes[6] = (bytes[6] & 0x0f) | 0x50;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
