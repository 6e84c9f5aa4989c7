import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { textOf } from './prose.js';
import { Random } from './random.js';
import { SHAPES } from './shapes.js';

const chunkId = (document, paragraph) => `${document.replace(/^.*\/|\.md$/g, '')}#${paragraph}`;
const toLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

export const truthPath = (output) => `${output.replace(/\.jsonl$/, '')}.truth.ndjson`;

/** Writes JSON Lines one document at a time, and the planted conflicts beside them. Gives the number planted. */
export function writeExport(output, { chunks, shape = 'mixed', seed = 1 }) {
  mkdirSync(dirname(output), { recursive: true });
  const file = openSync(output, 'w');
  const truth = [];
  let left = chunks;
  for (const { name, paragraphs, planted } of SHAPES[shape](new Random(seed))) {
    const kept = paragraphs.slice(0, left);
    const records = kept.map((paragraph, at) => ({ id: chunkId(name, at), text: textOf(paragraph), metadata: { source: name } }));
    writeFileSync(file, toLines(records));
    for (const { sides, ...conflict } of planted.filter(({ sides }) => sides[1].paragraph < kept.length)) {
      truth.push({
        ...conflict,
        sides: sides.map((side) => ({ chunk: chunkId(side.document, side.paragraph), text: side.text })),
      });
    }
    left -= kept.length;
    if (left === 0) break;
  }
  closeSync(file);
  writeFileSync(truthPath(output), toLines(truth));
  return truth.length;
}
