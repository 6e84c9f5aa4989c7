import type { PDFDocumentLoadingTask } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Pixels } from '../ocr/pixels.js';
import { openPdf } from './pdfjs.js';

const POINTS_PER_INCH = 72;
/** An A3 page at 600 dots an inch has 70 million. */
const MOST_PIXELS_DECODED = 150_000_000;
/** A photograph's page may be declared a metre wide. */
const MOST_PIXELS_DRAWN = 12_000_000;

interface CanvasFactory {
  create(
    width: number,
    height: number,
  ): { canvas: never; context: { getImageData(...box: number[]): { data: Uint8ClampedArray } } };
}

/** Draws pages with all their pictures. It opens the file again, and only when it is first asked. */
export class Renderer {
  #task?: PDFDocumentLoadingTask;

  constructor(private readonly bytes: Buffer) {}

  async render(number: number, dotsPerInch: number): Promise<Pixels> {
    this.#task ??= openPdf(this.bytes, MOST_PIXELS_DECODED);
    const pdf = await this.#task.promise;
    const page = await pdf.getPage(number);
    const paper = page.getViewport({ scale: 1 });
    const scale = Math.min(dotsPerInch / POINTS_PER_INCH, Math.sqrt(MOST_PIXELS_DRAWN / (paper.width * paper.height)));
    const [width, height] = [Math.ceil(scale * paper.width), Math.ceil(scale * paper.height)];
    const { canvas, context } = (pdf.canvasFactory as CanvasFactory).create(width, height);
    await page.render({ canvas, viewport: page.getViewport({ scale }) }).promise;
    page.cleanup();
    const { data } = context.getImageData(0, 0, width, height);
    const grey = new Uint8Array(width * height);
    for (let at = 0; at < grey.length; at++) grey[at] = (2 * data[4 * at] + 5 * data[4 * at + 1] + data[4 * at + 2]) >> 3;
    return { width, height, grey };
  }

  async close(): Promise<void> {
    await this.#task?.destroy();
  }
}
