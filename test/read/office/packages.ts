import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';

/** Written by LibreOffice (care), openpyxl (prices), python-pptx (launch) and pandoc (handbook). */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const zip = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))));

export const docx = (body, parts = {}) =>
  zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...parts });
