import { pathToFileURL } from 'node:url';
import type { Worker } from 'node:worker_threads';
import { DedupError, UnreadableFile } from '../../model/errors.js';
import type { RecognisedLine } from './legibility.js';
import type { Peers } from './peers.js';

/** The parts of tesseract.js that are used, so that the source type-checks without it. */
interface Engine {
  worker: Worker;
  setParameters(parameters: Record<string, string>): Promise<unknown>;
  recognize(picture: Buffer, options: object, output: object): Promise<{ data: { blocks: Block[] | null } }>;
}

interface Block {
  paragraphs: { lines: Line[] }[];
}

type Corners = Record<'x0' | 'x1' | 'y0' | 'y1', number>;

interface Line {
  baseline: Corners;
  rowAttributes: { rowHeight: number };
  words: { text: string; confidence: number; bbox: Corners }[];
}

const NEURAL_ENGINE = 1;
const PARAMETERS = {
  // Find the columns and pictures of a page, and don't take it for one block of text.
  tessedit_pageseg_mode: '3',
  // This is in the engine's own file system, on every platform.
  debug_file: '/dev/null',
};

/** One for each reading thread, started with its first picture. */
let starting: Promise<Engine> | undefined;

export async function runTesseract(picture: Buffer, isUpsideDown: boolean, peers: Peers): Promise<RecognisedLine[]> {
  starting ??= start(peers);
  const engine = await starting;
  engine.worker.ref();
  try {
    const turn = isUpsideDown ? { rotateRadians: Math.PI } : { rotateAuto: true };
    const { data } = await engine.recognize(picture, turn, { text: false, blocks: true });
    return (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines.map(lineOf)));
  } catch {
    throw new UnreadableFile('corrupt', 'damaged, too large, or not a picture that character recognition can open');
  } finally {
    // An idle engine must not keep the program from ending.
    engine.worker.unref();
  }
}

async function start({ engine: path, languageFolder }: Peers): Promise<Engine> {
  const { createWorker } = (await import(pathToFileURL(path).href)).default;
  const engine = await new Promise<Engine>((resolve, reject) => {
    // A failure to load its language reaches only this handler.
    const errorHandler = (error: unknown): void =>
      reject(new DedupError(`tesseract.js did not start (${error}); install it again`));
    createWorker('eng', NEURAL_ENGINE, { langPath: languageFolder, cacheMethod: 'none', errorHandler }).then(
      resolve,
      errorHandler,
    );
  });
  await engine.setParameters(PARAMETERS);
  return engine;
}

function lineOf({ baseline, rowAttributes, words }: Line): RecognisedLine {
  const isSideways = Math.abs(baseline.y1 - baseline.y0) > Math.abs(baseline.x1 - baseline.x0);
  return {
    isSideways,
    baseline: isSideways ? -(baseline.x0 + baseline.x1) / 2 : (baseline.y0 + baseline.y1) / 2,
    height: rowAttributes.rowHeight,
    words: words.map(({ text, confidence, bbox }) => {
      const [x, right] = isSideways ? [bbox.y0, bbox.y1] : [bbox.x0, bbox.x1];
      return { text: text.trim(), confidence, x, right };
    }),
  };
}
