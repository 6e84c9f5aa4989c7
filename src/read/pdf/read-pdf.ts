import type { Extraction, ReadOptions } from '../../model/blocks.js';
import { DedupError, messageOf, UnreadableFile } from '../../model/errors.js';
import { asPicture, linesOfPrint } from '../ocr/pixels.js';
import { traceOf } from '../traces.js';
import { groupBy, type Sheet } from './geometry.js';
import { layOut, withoutMargins } from './lay-out.js';
import { annotationsOf, NO_ANNOTATIONS } from './page/annotations.js';
import { drawingOf } from './page/drawing.js';
import { toSheets } from './page/sheets.js';
import { openPdf } from './pdfjs.js';
import { type Properties, propertiesOf } from './properties.js';
import { Removals } from './removals.js';
import { Renderer } from './render.js';
import { type Obstacle, obstacleOn, unreadReason } from './scans.js';
import { SECTION_NUMBER } from './wording.js';

/** Icons and logos are known by their pixels. To decode every figure and scan would take longer than to read the text. */
const MOST_PIXELS_TRACED = 100_000;
const DOTS_PER_INCH = { glance: 100, recognition: 250 };

interface Loaded {
  sheets: Sheet[];
  properties: Properties;
  watermarks: string[];
  /** By page. */
  obstacles: Map<number, Obstacle>;
}

export async function readPdf(bytes: Buffer, { ocr }: ReadOptions = {}): Promise<Extraction> {
  const { sheets: whole, properties, watermarks, obstacles } = await load(bytes, ocr).catch(refuse);
  const removals = new Removals();
  for (const text of watermarks) removals.add('header', text);
  // What is stamped on a scan is read. What a broken font draws is not.
  const sheets = withoutMargins(whole, removals).filter(({ page }) => obstacles.get(page) !== 'fonts');
  const blocks = layOut(sheets, properties, traceOf('file', bytes), removals);
  const unread = obstacles.size > 0 ? unreadReason(obstacles) : undefined;
  if (blocks.length === 0 || sheets.every(({ page }) => obstacles.has(page))) {
    throw new UnreadableFile('no-text', unread ?? 'it holds no text');
  }
  const { metadata } = properties;
  const opening = blocks.slice(0, 2).find((block) => block.kind === 'heading' && !SECTION_NUMBER.test(block.text))?.text;
  const title = typeof metadata.title === 'string' ? metadata.title : opening;
  return { blocks, title, metadata, removed: removals.list(), unread };
}

async function load(bytes: Buffer, ocr: ReadOptions['ocr']): Promise<Loaded> {
  const task = openPdf(bytes, MOST_PIXELS_TRACED);
  const renderer = new Renderer(bytes);
  try {
    const pdf = await task.promise;
    const loaded: Loaded = { sheets: [], properties: await propertiesOf(pdf), watermarks: [], obstacles: new Map() };
    for (let page = 1; page <= pdf.numPages; page++) {
      const proxy = await pdf.getPage(page);
      const drawing = await drawingOf(proxy);
      const annotations = drawing.isAnnotated || loaded.properties.hasForm ? await annotationsOf(proxy) : NO_ANNOTATIONS;
      loaded.sheets.push(...toSheets({ page, view: proxy.view, ...drawing, ...annotations }, loaded.watermarks));
      proxy.cleanup();
    }
    for (const [page, sheets] of groupBy(withoutMargins(loaded.sheets, new Removals()), (sheet) => sheet.page)) {
      const obstacle = await obstacleOn(sheets, () => renderer.render(page, DOTS_PER_INCH.glance));
      if (obstacle) loaded.obstacles.set(page, obstacle);
    }
    if (ocr) await recognisePages(loaded, renderer, ocr);
    return loaded;
  } finally {
    await Promise.all([task.destroy(), renderer.close()]);
  }
}

/** Puts what is recognised in the place of each page that has an obstacle. */
async function recognisePages(loaded: Loaded, renderer: Renderer, ocr: NonNullable<ReadOptions['ocr']>): Promise<void> {
  const { recogniseSheet } = await import('../ocr/recognise.js');
  const pages = [...loaded.obstacles.keys()];
  for (const [index, page] of pages.entries()) {
    const pixels = await renderer.render(page, DOTS_PER_INCH.recognition);
    const sheet = await recogniseSheet(asPicture(pixels), page, ocr.cacheFolder, pixels);
    if (sheet && (sheet.lines.length > 0 || linesOfPrint(pixels, 'words') === 0)) {
      loaded.sheets = [...loaded.sheets.filter((each) => each.page !== page), sheet].sort((a, b) => a.page - b.page);
      loaded.obstacles.delete(page);
    } else loaded.obstacles.set(page, 'illegible');
    ocr.onPage(index + 1, pages.length);
  }
}

function refuse(error: unknown): never {
  if (error instanceof DedupError || error instanceof UnreadableFile) throw error;
  if (error instanceof Error && error.name === 'PasswordException') {
    throw new UnreadableFile('encrypted', 'encrypted; save a copy without the password');
  }
  throw new UnreadableFile('corrupt', `damaged, or not a PDF (${messageOf(error).replace(/\.$/, '')})`);
}
