import { DedupError, messageOf } from '../model/errors.js';

export class StorageFault extends DedupError {}

export class DamagedState extends StorageFault {
  constructor(readonly state: string) {
    super(`The saved audit in ${state} is damaged. Delete that folder, and run dedup audit again.`);
  }
}

/** Turns a full disk, a read-only folder or a damaged file into an expected error. */
export function explainStorageFault(error: unknown, state: string): unknown {
  const code = String((error as { code?: string } | undefined)?.code);
  const message = messageOf(error);
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code) || /^(no such (table|column)|malformed database)/.test(message)) {
    return new DamagedState(state);
  }
  const isStorage =
    /^(SQLITE_(FULL|IOERR|READONLY|CANTOPEN|PERM|BUSY)|ENOSPC|EROFS|EACCES)/.test(code) ||
    /Unable to open connection|readonly database/.test(message);
  if (!isStorage) return error;
  return new StorageFault(
    `Could not use the state folder ${state}: ${message}. It needs room and the right to write; or choose another --state.`,
  );
}
