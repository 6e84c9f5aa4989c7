import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../../state/atomic-file.js';
import { hashBytes, hashText } from '../../text/hash.js';
import type { Sheet } from '../pdf/geometry.js';
import { hasWriting, isLegible, type RecognisedLine } from './legibility.js';
import { findPeers } from './peers.js';
import { runTesseract } from './tesseract.js';
import { toSheet } from './to-sheet.js';

/** Raise it when the same picture would be recognised in another way. */
const CACHE_FORMAT = 1;

/** Undefined where the picture holds writing that can't be made out. */
export async function recogniseSheet(
  picture: Buffer,
  page: number,
  cacheFolder: string,
  paper?: { width: number; height: number },
): Promise<Sheet | undefined> {
  // The engine reads lines that run to the right or down. Half a turn gives it the other two directions.
  const asGiven = await recognise(picture, false, cacheFolder);
  if (isLegible(asGiven) && hasWriting(asGiven)) return toSheet(asGiven, page, paper);
  const turned = asGiven.length > 0 ? await recognise(picture, true, cacheFolder) : [];
  if (isLegible(turned) && hasWriting(turned)) return toSheet(turned, page, paper);
  return isLegible(asGiven) ? toSheet([], page, paper) : undefined;
}

/** Cached by the picture itself, so it outlives a new setting, a new release, and a change to another page of the file. */
async function recognise(picture: Buffer, isUpsideDown: boolean, cacheFolder: string): Promise<RecognisedLine[]> {
  const peers = findPeers();
  const path = join(cacheFolder, `${hashText([CACHE_FORMAT, peers.versions, isUpsideDown, hashBytes(picture)].join())}.json`);
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    const lines = await runTesseract(picture, isUpsideDown, peers);
    mkdirSync(cacheFolder, { recursive: true });
    writeAtomically(path, [JSON.stringify(lines)]);
    return lines;
  }
}
