import { readFileSync, statSync } from 'node:fs';
import { layOutInParts } from '../../chunk/lay-out-document.js';
import { type Extraction, type Metadata, UNREAD } from '../../model/blocks.js';
import { UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { isTable } from '../../read/file-types.js';
import { formatOf, loadReader } from '../../read/formats.js';
import { refusePointer } from '../../read/placeholders.js';
import { scriptsHoldProse } from '../../read/prose.js';
import { scopeOfMetadata } from '../../read/scope.js';
import { withSurroundings } from '../../read/surroundings.js';
import { garbageCollector } from './garbage.js';
import type { Fault, FileJob, Outcome, Workbench } from './jobs.js';
import { PackBuilder, type Repeats } from './pack-builder.js';

const REPLACEMENT_CHARACTER = '\ufffd';
const GARBLED = 'some characters could not be read, and stand as \ufffd';

interface Original {
  /** Its extension chooses the reader. */
  path: string;
  bytes: Buffer;
  encoding?: string;
  around?: Metadata;
  /** Its path within its archive. */
  member?: string;
}

export interface Packed {
  warnings: string[];
  /** Its pages that were not read. */
  skipped: Fault[];
  attachments: NonNullable<Extraction['attachments']>;
  /** A mail's attachments are for those who got the mail. */
  audience: Metadata;
}

export async function packDocumentFile(job: FileJob, bench: Workbench): Promise<Outcome> {
  const { path, options, around } = job;
  refuseLarge(statSync(path).size);
  const packed = await packDocument({ path, bytes: readFileSync(path), encoding: options.encoding, around }, bench);
  if (packed.attachments.length === 0) return { skipped: packed.skipped, warnings: packed.warnings };
  return (await import('./pack-members.js')).packAttachments(packed, job, bench);
}

export function refuseLarge(size: number): void {
  if (size > LIMITS.documentBytes) {
    throw new UnreadableFile('too-large', `larger than the limit of ${LIMITS.documentBytes / 2 ** 20} MB; split it first`);
  }
}

export async function packDocument(
  { path, bytes, encoding, around, member }: Original,
  { settings, ocr, deliver }: Workbench,
): Promise<Packed> {
  refusePointer(bytes);
  const read = isTable(path) ? (await import('../../read/csv.js')).readCsv : await loadReader(path);
  const { blocks, title, metadata: own, removed, unread, warnings = [], attachments = [] } = await read(bytes, { encoding, ocr });
  if (blocks.length === 0 && /^x?html?$/.test(formatOf(path)) && scriptsHoldProse(bytes.toString())) {
    throw new UnreadableFile('no-text', 'its text is only in scripts; save the page as a browser shows it');
  }
  // Two texts that lost different characters look the same.
  const garbled = blocks.filter(({ text }) => text.includes(REPLACEMENT_CHARACTER));
  for (const block of garbled) block.traces = [...(block.traces ?? []), UNREAD];
  const metadata = withSurroundings(own, around);
  const builder = new PackBuilder(deliver);
  const header = { name: member, title, metadata, removed, scope: scopeOfMetadata(metadata, settings.scopeField) };
  const repeats: Repeats = new Map();
  const collectGarbage = garbageCollector(blocks.length);
  for (const layout of layOutInParts(blocks, settings)) {
    builder.add(header, layout, repeats);
    collectGarbage(blocks.length);
  }
  builder.flush();
  const cause = formatOf(path) === 'pdf' ? 'their font does not say which they are' : 'they were lost before the file was saved';
  const { from, to, cc, bcc } = own;
  const audience = withSurroundings({ from, to, cc, bcc }, around);
  const skipped: Fault[] = unread === undefined ? [] : [{ code: 'incomplete', reason: unread, member }];
  return { warnings: garbled.length > 0 ? [...warnings, `${GARBLED}; ${cause}`] : warnings, skipped, attachments, audience };
}
