import { once } from 'node:events';

const WRITE_SIZE = 64 * 1024;

/** Writes a result to a file, atomically, or to standard output. */
export async function emit(pieces: Iterable<string>, outputPath?: string): Promise<void> {
  if (outputPath !== undefined) {
    const { writeAtomically } = await import('../state/atomic-file.js');
    writeAtomically(outputPath, pieces);
    return;
  }
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < WRITE_SIZE) continue;
    if (!(await print(pending))) return;
    pending = '';
  }
  await print(pending);
}

/** Resolves to false once the reader has gone, as `head` does. */
async function print(text: string): Promise<boolean> {
  try {
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    return true;
  } catch {
    return false;
  }
}
