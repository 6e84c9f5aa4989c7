import { NotAnExport, readExport } from '../../read/exports/read-export.js';
import { hasUnreadProse } from '../../read/exports/unread-prose.js';
import { isTable } from '../../read/file-types.js';
import type { FileJob, Outcome, Workbench } from './jobs.js';
import { packDocumentFile } from './pack-document.js';
import { RecordPacker } from './record-packer.js';

/** For every JSON, Parquet and CSV file. Some of them turn out to be tables, or to hold no chunks. */
export async function packExport(job: FileJob, bench: Workbench): Promise<Outcome> {
  const { path, options, range } = job;
  const outcome: Outcome = { skipped: [], warnings: [] };
  const packer = new RecordPacker(bench.settings.scopeField, bench.deliver);
  let records = 0;
  let firstId: string | undefined;
  try {
    await readExport(
      path,
      { ...options, range },
      {
        record: (record) => {
          if (records++ === 0) firstId = record.id;
          packer.add(record);
        },
        badRecord: (line, reason, hash) => outcome.skipped.push({ code: 'bad-record', reason, line, hash }),
        paging: (paging, entries) => {
          outcome.paging = { ...paging, records: entries, firstId };
        },
      },
    );
  } catch (error) {
    if (!(error instanceof NotAnExport)) throw error;
    if (isTable(path)) return { ...(await packDocumentFile(job, bench)), isTable: true };
    outcome.notAnExport = error.message;
    outcome.hasUnreadProse = await hasUnreadProse(path, options.encoding);
  }
  packer.flush();
  return outcome;
}
