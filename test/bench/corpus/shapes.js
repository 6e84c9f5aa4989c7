import { mixedDocuments, versions } from './documents.js';
import { Writer } from './prose.js';
import { coin } from './vocabulary.js';

export const MANUAL_CHUNKS = 1000;

/** Documents of two chunks: one of their own, and one that they all share. */
function* oneBlock(random) {
  const block = new Writer(random).paragraph();
  for (let number = 0; ; number++) {
    yield { name: `letters/${coin(number)}.md`, paragraphs: [new Writer(random).paragraph(), block], planted: [] };
  }
}

/** Documents of one chunk, which differ only in a name and in their numbers. */
function* template(random) {
  for (let number = 0; ; number++) {
    const text =
      `The ${coin(number)} unit weighs ${random.between(2, 900)} kg and draws ${random.between(5, 3000)} W at full load. ` +
      `Order ${100_000 + number} ships from the central warehouse within ${random.between(2, 60)} days of payment. ` +
      `The warranty covers parts and labour for ${random.between(6, 120)} months from the date of delivery.`;
    yield { name: `products/${coin(number)}.md`, paragraphs: [[{ text }]], planted: [] };
  }
}

function manualVersions(random) {
  const writer = new Writer(random);
  const paragraphs = Array.from({ length: MANUAL_CHUNKS }, () => writer.paragraph());
  return versions('manuals/manual', paragraphs, Number.POSITIVE_INFINITY, writer);
}

/** Each makes an endless run of documents from a Random. */
export const SHAPES = { mixed: mixedDocuments, block: oneBlock, template, versions: manualVersions };
