import type { Chunk } from '../../model/corpus.js';
import { hashTextToBits } from '../../text/hash.js';
import { sourceJson } from '../json/shapes.js';
import { startOf } from '../marked-text.js';
import { counted, figure, placePhrase } from '../phrases.js';
import type { Selection } from '../selection.js';
import type { Screen } from '../text/screen.js';
import { auditCommand, type View } from './view.js';

const TEXT_LENGTH = 400;

export function sampleView(selection: Selection, size: number, seed: number): View {
  const { minLength, chunkSize } = selection.overview.settings;
  const pool = chunkNumbers(selection);
  const chunks = [...selection.audit.chunks(draw(pool, size, seed))];

  function* chunkLines({ text, place }: Chunk, screen: Screen): Iterable<string> {
    const length = counted(text.length, 'character') + (text.length < minLength ? ', under the floor' : '');
    yield '';
    yield* screen.paragraph(`${placePhrase(place, screen.folder)} · ${length}`, 2, screen.paint.dim, 2);
    yield* screen.paragraph(selection.options.all ? text : startOf(text, TEXT_LENGTH), 4);
  }
  function* lines(screen: Screen): Iterable<string> {
    yield* screen.title(`Random chunks (${figure(chunks.length)} of ${figure(pool.length)}, seed ${seed})`);
    for (const chunk of chunks) yield* chunkLines(chunk, screen);
    yield '';
    yield* screen.paragraph(`--seed ${seed + 1} draws others. --exclude leaves documents out.`, 0, screen.paint.dim);
    const advice = 'Where chunks are too short to stand alone, or too long to be about one thing, change:';
    yield* screen.advice(advice, auditCommand(selection.overview, `--min-length ${minLength} --chunk-size ${chunkSize}`));
  }
  const sample = chunks.map(({ id, text, place }) => ({ id, text, length: text.length, source: sourceJson(place) }));
  return { json: { seed, sample }, lines };
}

function chunkNumbers({ audit, isWanted }: Selection): number[] {
  const range = (first: number, length: number): number[] => Array.from({ length }, (_, step) => first + step);
  if (!isWanted) return range(0, audit.overview.summary.chunks);
  return audit.documents().flatMap(({ name, firstChunk, chunkCount }) => (isWanted(name) ? range(firstChunk, chunkCount) : []));
}

/** The start of a Fisher–Yates shuffle, with a hash for its dice, so that every machine draws the same. */
function draw(pool: number[], size: number, seed: number): number[] {
  const shuffled = [...pool];
  const count = Math.min(size, pool.length);
  for (let step = 0; step < count; step++) {
    const other = step + Number(hashTextToBits(`${seed}:${step}`) % BigInt(pool.length - step));
    [shuffled[step], shuffled[other]] = [shuffled[other], shuffled[step]];
  }
  return shuffled.slice(0, count).sort((a, b) => a - b);
}
