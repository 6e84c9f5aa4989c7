import { extname } from 'node:path';
import type { Input } from '../model/audit.js';
import type { DocumentReader } from '../model/blocks.js';

const markdown = async (): Promise<DocumentReader> => (await import('./markup/markdown.js')).readMarkdown;
const html = async (): Promise<DocumentReader> => (await import('./markup/html.js')).readHtml;
const plainText = async (): Promise<DocumentReader> => (await import('./markup/plain-text.js')).readPlainText;
const asciidoc = async (): Promise<DocumentReader> => (await import('./markup/asciidoc.js')).readAsciidoc;
const rst = async (): Promise<DocumentReader> => (await import('./markup/rst.js')).readRst;
const docx = async (): Promise<DocumentReader> => (await import('./office/docx.js')).readDocx;
const pptx = async (): Promise<DocumentReader> => (await import('./office/pptx.js')).readPptx;
const xlsx = async (): Promise<DocumentReader> => (await import('./office/xlsx.js')).readXlsx;
const mimePage = async (): Promise<DocumentReader> => (await import('./mail/eml.js')).readMimePage;
const picture = async (): Promise<DocumentReader> => (await import('./ocr/read-picture.js')).readPicture;
const subtitles = async (): Promise<DocumentReader> => (await import('./subtitles.js')).readSubtitles;

/** A reader is loaded with the first file that needs it. */
const READERS: Record<string, () => Promise<DocumentReader>> = {
  md: markdown,
  markdown,
  mdx: async () => (await import('./markup/markdown.js')).readMdx,
  html,
  htm: html,
  xhtml: html,
  mht: mimePage,
  mhtml: mimePage,
  txt: plainText,
  rst,
  adoc: asciidoc,
  asciidoc,
  pdf: async () => (await import('./pdf/read-pdf.js')).readPdf,
  docx,
  docm: docx,
  doc: async () => (await import('./office/doc.js')).readDoc,
  rtf: async () => (await import('./office/rtf.js')).readRtf,
  pptx,
  pptm: pptx,
  ppsx: pptx,
  xlsx,
  xlsm: xlsx,
  odt: async () => (await import('./office/odt.js')).readOdt,
  ods: async () => (await import('./office/ods.js')).readOds,
  odp: async () => (await import('./office/odp.js')).readOdp,
  eml: async () => (await import('./mail/eml.js')).readEml,
  msg: async () => (await import('./mail/msg.js')).readMsg,
  ipynb: async () => (await import('./notebook.js')).readNotebook,
  vtt: subtitles,
  srt: subtitles,
  epub: async () => (await import('./office/epub.js')).readEpub,
  // These are only counted, unless --ocr is given.
  ...Object.fromEntries('png jpg jpeg jfif gif bmp tif tiff webp pbm pgm ppm'.split(' ').map((format) => [format, picture])),
};

const EXPORT_FORMATS = ['jsonl', 'ndjson', 'json', 'csv', 'tsv', 'parquet'];

export function formatOf(path: string): string {
  // Sphinx publishes its sources as "name.rst.txt".
  return /\.rst\.txt$/i.test(path) ? 'rst' : extname(path).slice(1).toLowerCase();
}

/** Undefined for a file of another type. */
export function kindOf(path: string): Input['kind'] | undefined {
  const format = formatOf(path);
  if (Object.hasOwn(READERS, format)) return 'document';
  return EXPORT_FORMATS.includes(format) ? 'export' : undefined;
}

export function loadReader(path: string): Promise<DocumentReader> {
  return READERS[formatOf(path)]();
}
