import { expect, test } from 'vitest';
import { steps } from '../../support/oven-steps.js';
import { toJsonLines, workspace } from '../../support/workspace.js';

const MANUALS = {
  'oven-3050-v3.pdf': ['For trained fitters.', ...steps('ninety')].join(' '),
  'oven-3050-v4.pdf': ['Keep these pages near the machine.', ...steps('forty')].join(' '),
  'oven-3060-v4.pdf': ['Read all of this before work on a live system begins.', ...steps('forty')].join(' '),
};

test('five-sentence windows that move by one are no duplicates and no quotations, also shuffled', () => {
  const windows = [3, 0, 5, 1, 4, 2].map((at) => ({
    source: 'a.md',
    text: steps('ten')
      .slice(at, at + 5)
      .join(' '),
  }));
  const report = workspace({ 'a.jsonl': toJsonLines(windows) }).audit('a.jsonl', '--all');
  expect(report).toMatchObject({
    summary: { chunks: 6, distinctChunks: 6 },
    top: [],
    quotations: [],
    conflicts: [],
    reworded: [],
  });
});

test.each([
  [80, 0, String],
  [156, 0, String],
  [160, 0, (text) => text.trim()],
  [100, 30, String],
])('three manuals cut every %i characters with an overlap of %i have one conflict', (size, overlap, tidy) => {
  const records = Object.entries(MANUALS).flatMap(([source, text]) =>
    Array.from({ length: Math.ceil(text.length / (size - overlap)) }, (_, at) => at * (size - overlap)).map((start) => ({
      source,
      text: tidy(text.slice(start, start + size)),
    })),
  );
  const { conflicts } = workspace({ 'a.jsonl': toJsonLines(records) }).audit('a.jsonl');
  expect(conflicts).toMatchObject([
    {
      sides: [
        { text: steps('ninety')[2], superseded: true, sourceCount: 1 },
        { text: steps('forty')[2], superseded: false, sourceCount: 2 },
      ],
    },
  ]);
});
