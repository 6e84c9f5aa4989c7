import { readFileSync } from 'node:fs';
import CFB from 'cfb';
import { strToU8, zipSync } from 'fflate';

/** Written by LibreOffice (care), openpyxl (prices), python-pptx (launch) and pandoc (handbook). */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** make.js in that folder tells how each was saved. */
export const SAVED_FOLDER = new URL('../fixtures/saved/', import.meta.url);
export const saved = (name) => readFileSync(new URL(name, SAVED_FOLDER));

/** The container of DOC and MSG files. */
export function compoundFile(streams) {
  const container = CFB.utils.cfb_new();
  for (const [path, content] of Object.entries(streams)) CFB.utils.cfb_add(container, `/${path}`, Buffer.from(content));
  return CFB.write(container, { type: 'buffer' });
}

export const zip = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))));

export const docx = (body, parts = {}) =>
  zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...parts });
