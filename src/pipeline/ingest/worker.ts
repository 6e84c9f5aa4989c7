import { readFileSync, statSync } from 'node:fs';
import type { Pack } from '../../model/layout.js';
import { isArchive } from '../../read/file-types.js';
import { mayBePointer, refusePointer } from '../../read/placeholders.js';
import { faultOf, type Job, type Message, type Outcome, type Task, type Workbench } from './jobs.js';
import { packDocumentFile } from './pack-document.js';

const PACKS_IN_A_MESSAGE = 16;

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
    const performing = perform(job, { settings, ocr, deliver, keepAlive: send });
    send({ outcome: await performing.catch((error: unknown) => ({ skipped: [faultOf(error)], warnings: [] })) });
  }
}

async function perform(job: Job, bench: Workbench): Promise<Outcome> {
  if (job.kind === 'records') {
    (await import('./record-packer.js')).packGroups(job.groups, bench.deliver);
    return { skipped: [], warnings: [] };
  }
  if (job.kind === 'document' && !isArchive(job.path)) return packDocumentFile(job, bench);
  if (mayBePointer(statSync(job.path).size)) refusePointer(readFileSync(job.path));
  if (job.kind === 'export') return (await import('./pack-export.js')).packExport(job, bench);
  return (await import('./pack-members.js')).packArchive(job, bench);
}
