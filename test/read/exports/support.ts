import { readExport } from '../../../src/read/exports/read-export.js';
import { workspace } from '../../support/workspace.js';

export const COOL = 'Cool each tray for ninety minutes.';
export const DRAIN = 'Drain the casing, then "refit" the plug at 5 °C.';

export async function readPath(path, options = {}) {
  const read = { records: [], bad: [], pages: [] };
  await readExport(path, options, {
    record: (record) => read.records.push(record),
    badRecord: (line, reason) => read.bad.push({ line, reason }),
    paging: (paging) => read.pages.push(paging),
  });
  return read;
}

export const readFile = (name, content, options = {}) => readPath(workspace({ [name]: content }).path(name), options);
export const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
