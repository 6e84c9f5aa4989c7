import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { PDFDocumentLoadingTask } from 'pdfjs-dist/legacy/build/pdf.mjs';

const require = createRequire(import.meta.url);
const PACKAGE_FOLDER = dirname(require.resolve('pdfjs-dist/package.json'));
const WORKER_MODULE = 'pdfjs-dist/legacy/build/pdf.worker.mjs';

/** On Node 20 the polyfills of pdfjs replace three built-ins with versions ten times slower, for the whole thread. */
async function importPdfjs(): Promise<typeof import('pdfjs-dist/legacy/build/pdf.mjs')> {
  const { parse, stringify } = JSON;
  const { push } = Array.prototype;
  try {
    // Left alone, pdfjs would import its worker, and with it the polyfills, at the first document.
    await import(WORKER_MODULE);
    return await import('pdfjs-dist/legacy/build/pdf.mjs');
  } finally {
    Object.assign(JSON, { parse, stringify });
    Object.assign(Array.prototype, { push });
  }
}

const pdfjs = await importPdfjs();

export const { OPS, normalizeUnicode } = pdfjs;

/** A picture of more than `mostPixels` is not decoded, and not drawn. */
export function openPdf(bytes: Buffer, mostPixels: number): PDFDocumentLoadingTask {
  return pdfjs.getDocument({
    // A copy, since pdfjs detaches the buffer that it is given.
    data: new Uint8Array(bytes),
    // Without the character maps pdfjs silently finds no text in some CJK fonts.
    cMapUrl: `${PACKAGE_FOLDER}/cmaps/`,
    standardFontDataUrl: `${PACKAGE_FOLDER}/standard_fonts/`,
    // The decoders for the compression that scanners use.
    wasmUrl: `${PACKAGE_FOLDER}/wasm/`,
    maxImageSize: mostPixels,
    isEvalSupported: false,
    verbosity: pdfjs.VerbosityLevel.ERRORS,
  });
}
