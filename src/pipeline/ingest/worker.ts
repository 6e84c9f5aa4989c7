import { readFileSync, statSync } from 'node:fs';
import { layOutDocument } from '../../chunk/lay-out-document.js';
import type { ReadOptions } from '../../model/blocks.js';
import { DedupError, messageOf, UnreadableFile } from '../../model/errors.js';
import type { Pack } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import type { LineRange } from '../../model/records.js';
import type { ExportOptions } from '../../read/exports/options.js';
import { formatOf, loadReader } from '../../read/formats.js';
import { scopeOfMetadata } from '../../read/scope.js';
import type { Job, Message, Outcome, ReadSettings, Task } from './jobs.js';
import { PackBuilder } from './pack-builder.js';
import { packGroups, RecordPacker } from './record-packer.js';

const PACKS_IN_A_MESSAGE = 16;
const REPLACEMENT_CHARACTER = '\ufffd';
const GARBLED = 'some characters could not be read, and stand as \ufffd';
const MEGABYTE = 1024 * 1024;

type Deliver = (pack: Pack) => void;

export default async function work({ jobs, settings, ocrFolder, port }: Task): Promise<void> {
  for (const [index, job] of jobs.entries()) {
    let packs: Pack[] = [];
    const send = (news: Pick<Message, 'outcome' | 'page'> = {}): void => {
      const buffers = packs.flatMap(({ prints, body }) => [prints.buffer, body.buffer] as ArrayBuffer[]);
      port.postMessage({ job: index, packs, ...news } satisfies Message, buffers);
      packs = [];
    };
    const deliver = (pack: Pack): void => {
      if (packs.push(pack) >= PACKS_IN_A_MESSAGE) send();
    };
    const onPage = (done: number, total: number): void => send({ page: { done, total } });
    const ocr = settings.ocr ? { cacheFolder: ocrFolder, onPage } : undefined;
    send({ outcome: await perform(job, settings, ocr, deliver).catch(skip) });
  }
}

async function perform(job: Job, settings: ReadSettings, ocr: ReadOptions['ocr'], deliver: Deliver): Promise<Outcome> {
  if (job.kind === 'export') return packExport(job.path, { ...job.options, range: job.range }, settings, deliver);
  if (job.kind === 'document') return packDocument(job.path, { encoding: job.options.encoding, ocr }, settings, deliver);
  packGroups(job.groups, deliver);
  return { skipped: [], warnings: [] };
}

async function packDocument(path: string, options: ReadOptions, settings: ReadSettings, deliver: Deliver): Promise<Outcome> {
  if (statSync(path).size > LIMITS.documentBytes) {
    throw new UnreadableFile('too-large', `larger than the limit of ${LIMITS.documentBytes / MEGABYTE} MB; split it first`);
  }
  const read = await loadReader(path);
  const { blocks, title, metadata, removed, warnings = [] } = await read(readFileSync(path), options);
  const builder = new PackBuilder(deliver);
  builder.add(
    { title, metadata, removed, scope: scopeOfMetadata(metadata, settings.scopeField) },
    layOutDocument(blocks, settings),
  );
  builder.flush();
  const isGarbled = blocks.some(({ text }) => text.includes(REPLACEMENT_CHARACTER));
  const advice = formatOf(path) === 'pdf' ? 'their font does not say which they are' : 'they were lost before the file was saved';
  return { skipped: [], warnings: isGarbled ? [...warnings, `${GARBLED}; ${advice}`] : warnings };
}

async function packExport(
  path: string,
  options: ExportOptions & { range?: LineRange },
  settings: ReadSettings,
  deliver: Deliver,
): Promise<Outcome> {
  const { NotAnExport, readExport } = await import('../../read/exports/read-export.js');
  const outcome: Outcome = { skipped: [], warnings: [] };
  const packer = new RecordPacker(settings.scopeField, deliver);
  try {
    await readExport(path, options, {
      record: (record) => packer.add(record),
      badRecord: (line, reason) => outcome.skipped.push({ code: 'bad-record', reason, line }),
      warning: (message) => outcome.warnings.push(message),
    });
  } catch (error) {
    if (!(error instanceof NotAnExport)) throw error;
    outcome.notAnExport = error.message;
  }
  packer.flush();
  return outcome;
}

function skip(error: unknown): Outcome {
  if (error instanceof UnreadableFile) return { skipped: [{ code: error.code, reason: error.message }], warnings: [] };
  const reason = error instanceof DedupError ? error.message : `could not be parsed (${messageOf(error).split('\n')[0]})`;
  return { skipped: [{ code: 'unreadable', reason }], warnings: [] };
}
