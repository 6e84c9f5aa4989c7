import { basename, dirname, join } from 'node:path';
import { UnreadableFile } from '../model/errors.js';

/** Files that only stand for a document, whose text is kept elsewhere. */

const LONGEST_POINTER = 1024;
const POINTERS: [opening: RegExp, reason: string][] = [
  [/^version https:\/\/git-lfs\.github\.com\/spec\//, 'it is a Git LFS pointer, and not the file; run git lfs pull'],
  [/^\S*\/annex\/objects\/\S+\s*$/, 'it is a git-annex pointer, and not the file; run git annex get'],
];
const CLOUD_STUB = /^\.(.+)\.icloud$/;
const CLOUD_LINK = /\.(?:gdoc|gsheet|gslides|paper|boxnote)$/i;

export const mayBePointer = (size: number): boolean => size <= LONGEST_POINTER;

/** A pointer bears the name of its file. */
export function refusePointer(bytes: Buffer): void {
  const pointer = mayBePointer(bytes.length) && POINTERS.find(([opening]) => opening.test(bytes.toString('latin1')));
  if (pointer) throw new UnreadableFile('unreadable', pointer[1]);
}

export function refuseCloudLink(path: string): void {
  if (CLOUD_LINK.test(path))
    throw new UnreadableFile('unsupported', 'it is a document of an online editor; download it as an Office file');
}

/** iCloud leaves the hidden ".leave.docx.icloud" where it has taken leave.docx off the disk. */
export const isCloudStub = (name: string): boolean => CLOUD_STUB.test(name);

/** The file that a stub beside it stands for, and what to say where that is missing. */
export function standsFor(stub: string): { path: string; reason: string } | undefined {
  const name = CLOUD_STUB.exec(basename(stub))?.[1];
  if (name) return { path: join(dirname(stub), name), reason: 'the file is only in iCloud; download it' };
  return stub.endsWith('.dvc')
    ? { path: stub.slice(0, -'.dvc'.length), reason: 'the file is only in DVC; run dvc pull' }
    : undefined;
}
