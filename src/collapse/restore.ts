import { createHash } from 'node:crypto';
import { DedupError } from '../model/errors.js';
import { byteBlocks } from '../read/exports/file-blocks.js';
import { fileLines } from '../read/exports/json-lines.js';
import { isObject, parseJson } from '../read/exports/values.js';
import { writeAtomically } from '../state/atomic-file.js';
import { refuseNewerVersion } from './note.js';
import { requireFile, requireSafeOutput } from './paths.js';
import { applySplice, FORMAT, findRestoreFile, type Step } from './restore-file.js';

export interface RestoreOptions {
  /** The file to write. */
  output: string;
  /** Where the restore file is, if not beside the collapsed file. */
  restoreFile?: string;
}

export interface RestoreResult {
  /** Lines written. */
  lines: number;
}

/** Undoes a collapse. It needs neither the corpus nor the audit. */
export async function restoreFile(collapsedPath: string, options: RestoreOptions): Promise<RestoreResult> {
  const restorePath = options.restoreFile ?? findRestoreFile(collapsedPath);
  requireFile(collapsedPath, 'the collapsed file');
  requireFile(restorePath, 'the restore file, which collapse writes beside its output');
  requireSafeOutput(options.output, [collapsedPath, restorePath]);
  const { encoding, stepCount } = verify(collapsedPath, restorePath);
  writeAtomically(options.output, originalLines(collapsedPath, restorePath, stepCount, encoding));
  return { lines: stepCount };
}

/** Both files are checked whole before anything is written. */
function verify(collapsedPath: string, restorePath: string): { encoding: unknown; stepCount: number } {
  const [first = ''] = fileLines(restorePath);
  const header = parseJson(String(first));
  if (!isObject(header) || header.format !== FORMAT) throw new DedupError(`${restorePath} is not a restore file.`);
  refuseNewerVersion(header.schemaVersion, restorePath);

  const steps = createHash('sha256');
  let last: string | Buffer = '';
  let lineCount = 0;
  for (const line of fileLines(restorePath)) {
    steps.update(last);
    last = line;
    lineCount++;
  }
  const trailer = parseJson(String(last));
  if (!isObject(trailer) || trailer.steps !== steps.digest('hex')) {
    throw new DedupError(`${restorePath} is damaged or cut short. Use a whole copy of it.`);
  }
  const collapsed = createHash('sha256');
  for (const block of byteBlocks(collapsedPath)) collapsed.update(block);
  if (trailer.collapsed !== collapsed.digest('hex')) {
    throw new DedupError(
      `${restorePath} does not belong to ${collapsedPath}: they come from different runs, or that file was changed.`,
    );
  }
  return { encoding: header.encoding, stepCount: lineCount - 2 };
}

function* originalLines(
  collapsedPath: string,
  restorePath: string,
  stepCount: number,
  encoding: unknown,
): Iterable<string | Buffer> {
  const [records, steps] = [fileLines(collapsedPath), fileLines(restorePath)];
  try {
    steps.next();
    for (let done = 0; done < stepCount; done++) {
      const step: Step = JSON.parse(steps.next().value);
      if (typeof step === 'string') yield encode(step, encoding);
      else if (Array.isArray(step)) yield encode(applySplice(step, records.next().value.slice(0, -1)), encoding);
      else yield Buffer.from(step.bytes, 'base64');
    }
  } finally {
    records.return(undefined);
    steps.return(undefined);
  }
}

function encode(line: string, encoding: unknown): string | Buffer {
  if (encoding === 'UTF-8') return line;
  const littleEndian = Buffer.from(line, 'utf16le');
  return encoding === 'UTF-16BE' ? littleEndian.swap16() : littleEndian;
}
