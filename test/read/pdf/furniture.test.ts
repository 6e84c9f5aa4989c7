import { expect, test } from 'vitest';
import { read, stack, texts } from './reading.js';

const BODIES = ['Dry the pots for a week.', 'Load the shelves evenly.', 'Let the kiln cool overnight.', 'Sweep the floor.'];
const pagesWith = (count, extra) => BODIES.slice(0, count).map((text, index) => [{ text, y: 300 }, ...extra(index + 1)]);

test.each([9, 11])('a header and "Page n of 3" in %d points leave a paragraph whole across the page', async (size) => {
  const margins = (page) => [
    { text: 'Kiln handbook, edition 4', y: 50, size },
    { text: `Page ${page} of 3`, y: 790, size },
  ];
  const { blocks, removed } = await read([
    [...margins(1), { text: 'When the last cone has bent, switch off and leave the lid shut for', y: 760 }],
    [...margins(2), { text: '12 hours, so that the glaze does not craze.', y: 80 }],
    [...margins(3), { text: 'Unload from the top.', y: 80 }],
  ]);
  const text = 'When the last cone has bent, switch off and leave the lid shut for 12 hours, so that the glaze does not craze.';
  expect(blocks).toEqual([
    { kind: 'paragraph', text, page: 1, breaks: [{ offset: text.indexOf('12'), page: 2 }] },
    { kind: 'paragraph', text: 'Unload from the top.', page: 3 },
  ]);
  expect(removed).toEqual([
    { kind: 'header', text: 'Kiln handbook, edition 4', count: 3 },
    { kind: 'page-number', text: 'Page 1 of 3', count: 3 },
  ]);
});

test.each([
  ['a header on two pages', 2, () => [{ text: 'Kiln handbook', y: 40 }]],
  ['the number of the only page', 1, () => [{ text: 'Page 1 of 1', y: 800 }]],
  ['page numbers that start late', 3, (page) => [{ text: `- ${page + 16} -`, x: 290, y: 800 }]],
  ['a footer with the page number in it', 2, (page) => [{ text: `Kiln handbook rev. 4 / ${page}`, y: 800, size: 9 }]],
  ['a notice in small print', 2, () => [{ text: 'Printed copies are not kept up to date.', y: 780, size: 8 }]],
  ['headers that alternate', 4, (page) => [{ text: page % 2 ? 'Kiln handbook' : 'Firing', y: 40, size: 9 }]],
  ['a header of two lines', 3, () => stack(['Northern Kilns', 'Handbook, edition 4'], { y: 36, size: 9, leading: 11 })],
  [
    'section names beside the page number',
    3,
    (page) => [
      { text: ['Drying', 'Loading', 'Cooling'][page - 1], y: 40 },
      { text: `${page}`, x: 500, y: 40 },
    ],
  ],
  ['a note that the text goes on', 1, () => [{ text: '(continued on next page)', y: 750 }]],
  ['a watermark', 2, () => [{ text: 'DRAFT COPY', x: 150, y: 600, size: 60, turn: 45 }]],
])('removes %s', async (_, count, extra) => {
  const { blocks, removed } = await read(pagesWith(count, extra));
  expect(blocks.map((block) => block.text)).toEqual(BODIES.slice(0, count));
  expect(removed).not.toEqual([]);
});

test.each([
  ['a heading that stands once at the top', (page) => (page === 2 ? [{ text: 'Loading', y: 50, size: 14, font: 'bold' }] : [])],
  ['headings numbered like their pages', (page) => [{ text: `Step ${page}`, y: 60, size: 14, font: 'bold' }]],
  ['a warning that opens every page', () => [{ text: 'Unplug the kiln before you touch an element.', y: 80 }]],
  ['a warning that closes every page', () => [{ text: 'Unplug the kiln before you touch an element.', y: 750 }]],
  ['lines that differ in a value', (page) => [{ text: `Highest temperature ${page * 400} degrees`, y: 70 }]],
])('keeps %s', async (_, extra) => {
  const pages = pagesWith(3, extra);
  expect((await texts(pages)).sort()).toEqual(
    pages
      .flat()
      .map(({ text }) => text)
      .sort(),
  );
});

test('removes a header and a page number that are set like any other line', async () => {
  const bodies = [['Dry the pots for a week.', 'When the last cone has bent, switch off and leave'], ['the lid shut overnight.']];
  const pages = bodies.map((body, index) => stack(['Kiln handbook', ...body, `Page ${index + 1} of 2`], { y: 72 }));
  expect(await texts(pages)).toEqual([bodies[0][0], `${bodies[0][1]} ${bodies[1][0]}`]);
});

test.each([80, 740])('keeps a warning of two lines that stands at %d on every page', async (y) => {
  const warning = ['Unplug the kiln before you touch an element, and then wait for', 'an hour.'];
  expect((await texts(pagesWith(3, () => stack(warning, { y })))).filter((text) => text === warning.join(' '))).toHaveLength(3);
});

test('removes a table of contents whose titles wrap over several lines', async () => {
  const question = ['2 What should I do when', 'the glaze has run onto', 'a shelf and will not', 'come off? ................ 2'];
  const { blocks } = await read([
    stack(['Contents', '1 Drying ................ 2', ...question]),
    stack(['1 Drying', BODIES[0]]),
  ]);
  expect(blocks.map((block) => block.page)).not.toContain(1);
});

test('removes a table of contents, and keeps ratings with dot leaders', async () => {
  const { blocks, removed } = await read([
    stack(['Contents', '1 Drying ................ 2', '2 Ratings ................ 2']),
    stack(['1 Drying', BODIES[0], '2 Ratings', 'Shelves ................ 1', 'Elements ................ 2']),
  ]);
  expect(blocks.map((block) => block.page)).not.toContain(1);
  expect(blocks.map((block) => block.text).join('\n')).toMatch(/Shelves\W+1\nElements\W+2/);
  expect(removed).toEqual([{ kind: 'contents', text: '2 Ratings … 2', count: 3 }]);
});
