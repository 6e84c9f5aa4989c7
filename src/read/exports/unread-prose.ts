import { formatOf } from '../formats.js';
import { dataHoldsProse, holdsProse } from '../prose.js';
import { isSidecar } from '../surroundings.js';
import { codePageOf, decodedBlocks } from './file-blocks.js';

/** So much of a block is searched again with the next one. */
const SEAM = 400;

/** Whether a JSON or Parquet file that is no export holds prose anywhere. */
export async function hasUnreadProse(path: string, encoding: string | undefined): Promise<boolean> {
  if (isSidecar(path)) return false;
  if (formatOf(path) === 'parquet') {
    const { parquetEntries } = await import('./parquet.js');
    for await (const entries of parquetEntries(path, false)) {
      if (entries.some(({ value }) => holdsProse(JSON.stringify(value)))) return true;
    }
    return false;
  }
  let seam = '';
  for (const block of decodedBlocks(path, codePageOf(path, encoding))) {
    if (dataHoldsProse(seam + block)) return true;
    seam = block.slice(-SEAM);
  }
  return false;
}
