import { UnreadableFile } from '../../model/errors.js';

const FIRST_PAGE_AT = 4;
const ENTRY_BYTES = 12;

/**
 * Each page of a picture file, made when it is called for. A fax is one TIFF file with many pages, of which the engine reads
 * only the one that the header points to. So each page is the same file with another pointer.
 */
export function pagesOf(bytes: Buffer): (() => Buffer)[] {
  const signature = bytes.toString('latin1', 0, FIRST_PAGE_AT);
  if (signature !== 'II*\0' && signature !== 'MM\0*') return [() => bytes];
  const numberAt = (offset: number, length: number): number => {
    if (offset + length > bytes.length) throw new UnreadableFile('corrupt', 'damaged: the file ends before its last page');
    return signature[0] === 'I' ? bytes.readUIntLE(offset, length) : bytes.readUIntBE(offset, length);
  };
  const pointers = new Set<number>();
  for (let at = FIRST_PAGE_AT; !pointers.has(at) && numberAt(at, 4) !== 0; ) {
    pointers.add(at);
    const directory = numberAt(at, 4);
    at = directory + 2 + ENTRY_BYTES * numberAt(directory, 2);
  }
  const [head, rest] = [bytes.subarray(0, FIRST_PAGE_AT), bytes.subarray(FIRST_PAGE_AT + 4)];
  return [...pointers].map((at) => () => Buffer.concat([head, bytes.subarray(at, at + 4), rest]));
}
