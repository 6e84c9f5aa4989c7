import { hashBytes, hashText, toHex } from '../text/hash.js';

/** Names something that is seen and not read, by its kind and a hash of what makes it that very thing. */
export function traceOf(kind: string, identity: string | Uint8Array): string {
  return `${kind}:${typeof identity === 'string' ? hashText(identity) : toHex(hashBytes(identity))}`;
}

/** A picture in another file is known by its address, less the way up from the page that shows it. */
export function linkedPicture(address: string): string {
  return traceOf('picture', address.trim().replace(/^(?:\.{0,2}\/)+/, ''));
}

/** Struck-out words no longer hold, so they are no text. But a reader still sees them. */
export function struckOut(text: string): string {
  return traceOf('struck', text.replace(/\s+/g, ''));
}
