import { describe, expect, it } from 'vitest';
import { toJsonLines, workspace } from '../support/workspace.js';

const THINGS = 'kettle ladder saddle anchor barrel candle hammer lantern mirror pillow rocket shovel tablet violin walnut'.split(
  ' ',
);
const PLACES = 'attic cellar garage kitchen lobby'.split(' ');

/** A sentence that shares too few words with that of any other case to be matched with it. */
function rule(number, days) {
  const tag = `${THINGS[number % THINGS.length]}${PLACES[Math.floor(number / THINGS.length)]}`;
  return `Return ${tag}s, ${tag}ware and ${tag}kits within ${days} days of ${tag}delivery.\n`;
}

/** Audits each pair of names as two documents that disagree, all in one run, and returns a conflict for each pair. */
function conflictsOf(pairs) {
  const files = pairs.flatMap(([older, newer], number) => [
    [`${THINGS[number % 15]}${PLACES[Math.floor(number / 15)]}/${older}`, rule(number, 14)],
    [`${THINGS[number % 15]}${PLACES[Math.floor(number / 15)]}/${newer}`, rule(number, 30)],
  ]);
  const { conflicts } = workspace(Object.fromEntries(files)).audit('.');
  return pairs.map((_, number) => conflicts.find(({ sides }) => sides.some(({ text }) => text === rule(number, 14).trim())));
}

const supersededValues = (conflict) => conflict.sides.filter((side) => side.superseded).map((side) => side.changed.join());
const outline = (conflict) =>
  conflict && [conflict.relation, conflict.orderedBy, supersededValues(conflict).map((value) => parseInt(value, 10))];

describe('versions by path', () => {
  it('orders them by their marks', () => {
    const pairs = [
      ['1.9/refunds.md', '1.10/refunds.md'],
      ['refunds-v9.md', 'refunds-v10.md'],
      ['Refunds_V2.md', 'refunds v2.1.txt'],
      ['refunds.1.4.txt', 'refunds.1.5.txt'],
      ['RefundsV3.md', 'RefundsV4.md'],
      ['refunds (rev B).md', 'refunds (rev C).md'],
      ['refunds-2023-12-31.md', 'refunds-2024-02-02.md'],
      ['refunds_20231231.md', 'refunds_20240202.md'],
      ['refunds 31.12.2023.md', 'refunds 02.02.2024.md'],
      ['refunds-sep-2024.md', 'refunds-october-2024.md'],
      ['refund-policy-2024-q4.md', 'refund-policy-2025-q1.md'],
      ['2019/refunds.md', '2024/refunds.md'],
      ['2024/03/refunds.md', '2024/11/refunds.md'],
      ['old/refunds.md', 'new/refunds.md'],
      ['archive/refunds.md', 'refunds.md'],
      ['v7/refunds.md', 'latest/refunds.md'],
      ['refunds-draft.md', 'refunds-final.md'],
      ['refunds-2.0-beta1.md', 'refunds-2.0.md'],
      ['versioned_docs/version-1.4/refunds.md', 'docs/refunds.md'],
      ['docs/9/refunds.md', 'docs/14/refunds.md'],
      ['shop-3.x/refunds.md', 'shop-4.x/refunds.md'],
      ['refunds-2nd-edition.md', 'refunds-3rd-edition.md'],
    ];
    const found = conflictsOf(pairs).map((conflict, number) => [pairs[number], outline(conflict)]);
    expect(found).toEqual(pairs.map((pair) => [pair, ['version', 'path', [14]]]));
  });

  it('supersedes nothing where the marks give no order', () => {
    const pairs = [
      ['refunds.md', 'refunds-v2.md'],
      ['refunds-v2.md', 'refunds-2024.md'],
      ['refunds-03-04-2025.md', 'refunds-04-03-2025.md'],
      ['refunds.md', 'refunds.txt'],
      ['refunds-v2-final.md', 'refunds-v3-draft.md'],
    ];
    expect(conflictsOf(pairs).map(outline)).toEqual(pairs.map(() => ['version', null, []]));
  });

  it('does not take sibling products or numbered files for versions', () => {
    const pairs = [
      ['oven-4300.md', 'oven-4600.md'],
      ['oven-4300-v3.md', 'oven-4600-v4.md'],
      ['4300/manual.md', '4600/manual.md'],
      ['roaster-r5-v1.md', 'roaster-r12-v2.md'],
      ['doc-17.md', 'doc-18.md'],
      ['chapter-2.md', 'chapter-3.md'],
      ['section-2.1.md', 'section-2.2.md'],
      ['2.1 returns.md', '2.2 returns.md'],
    ];
    expect(conflictsOf(pairs).map(outline)).toEqual(pairs.map(() => ['cross-document', null, []]));
  });

  it('reads a number as a serial, not a year, where its neighbours are no years', () => {
    const files = { 'case-2019.md': rule(0, 14), 'case-2020.md': rule(0, 30), 'case-2077.md': rule(1, 5) };
    expect(workspace(files).audit('.').conflicts.map(outline)).toEqual([['cross-document', null, []]]);
  });

  it('keeps the order where a version was copied', () => {
    const [older, newer] = [14, 30].map((days) => `# Refunds\n\n${rule(0, days)}`);
    const files = { 'refunds-v3.md': older, 'refunds-v3 (1).md': older, 'refunds-v4.md': newer, 'a-copy.md': newer };
    const { conflicts } = workspace(files).audit('.');
    expect(conflicts[0].sides[0].sources.map(({ supersededBy }) => supersededBy)).toEqual(['refunds-v4.md', 'refunds-v4.md']);
  });

  it('takes release notes for a series, in which nothing is superseded or in conflict', () => {
    const files = { 'release-notes-1.4.md': rule(0, 14), 'release-notes-1.5.md': rule(0, 30) };
    expect(workspace(files).audit('.').conflicts).toEqual([]);
  });

  it('reads marks in the URLs of an export', () => {
    const records = [
      { text: rule(0, 30), source: 'https://help.example.com/v10/refunds/' },
      { text: rule(0, 14), source: 'https://help.example.com/v9/refunds/' },
    ];
    const { conflicts } = workspace({ 'chunks.jsonl': toJsonLines(records) }).audit('chunks.jsonl');
    expect(conflicts.map(outline)).toEqual([['version', 'path', [14]]]);
  });

  it('leaves an unmarked member out of the order of the others', () => {
    const files = { 'refunds-v1.md': rule(0, 14), 'refunds-v2.md': rule(0, 30), 'refunds.md': rule(0, 60) };
    const { conflicts } = workspace(files).audit('.');
    expect(conflicts.map(outline)).toEqual([['version', 'path', [14]]]);
    expect(conflicts[0].sides).toHaveLength(3);
  });
});

describe('versions by title and text', () => {
  const BODY = 'Parcels travel by road.\n\nCouriers ring the bell and wait at the gate.\n\nFragile goods get a wooden crate.\n\n';
  const page = (frontMatter, days) => `---\n${frontMatter}\n---\n\n${BODY}${rule(0, days)}`;
  const outlines = (files) => workspace(files).audit('.').conflicts.map(outline);

  it('follows a file that moved and changed format', () => {
    const html = `<title>Delivery</title>${`${BODY}${rule(0, 30)}`.replace(/.+/g, '<p>$&</p>')}`;
    const files = { '2021/delivery.md': page('title: Delivery', 14), '2024/help/delivery.html': html };
    expect(outlines(files)).toEqual([['version', 'path', [14]]]);
  });

  it.each([
    ['version: "1.9"', 'version: "1.10"'],
    ['effective_date: 2023-11-30', 'effective_date: 2024-02-01'],
    ['revision: B', 'revision: C'],
    ['status: superseded', 'status: current'],
  ])('orders by front matter: %s, %s', (older, newer) => {
    const files = {
      'wiki/delivery.md': page(`title: Delivery\n${older}`, 14),
      'docs/delivery.md': page(`title: Delivery\n${newer}`, 30),
    };
    expect(outlines(files)).toEqual([['version', 'metadata', [14]]]);
  });

  it('never orders by a file time that a loader put in the metadata', () => {
    const files = {
      'zebra.md': page('title: Delivery\nlast_modified_date: 2023-01-01', 14),
      'apple.md': page('title: Delivery\nlast_modified_date: 2024-01-01', 30),
    };
    expect(outlines(files)).toEqual([['version', null, []]]);
  });

  it('needs more than shared text, and takes no siblings of one title for versions', () => {
    const strangers = { 'a.md': page('title: Delivery', 14), 'b.md': page('title: Freight', 30) };
    const siblings = { 'van-100.md': page('title: Delivery', 14), 'van-200.md': page('title: Delivery', 30) };
    for (const files of [strangers, siblings]) expect(outlines(files)).toEqual([['cross-document', null, []]]);
  });
});

describe('versions in the config', () => {
  it('pairs the files of listed folders, and overrules the paths', () => {
    const { conflicts } = workspace({
      'dedup.config.json': JSON.stringify({
        versions: [
          ['docs/walrus/**', 'docs/otter/**'],
          ['terms-v2.md', 'terms-v1.md'],
        ],
      }),
      'docs/walrus/a.md': rule(0, 14),
      'docs/walrus/b.md': rule(1, 14),
      'docs/otter/a.md': rule(0, 30),
      'docs/otter/b.md': rule(1, 30),
      'terms-v2.md': rule(2, 14),
      'terms-v1.md': rule(2, 30),
    }).audit('.');
    expect(conflicts.map(outline)).toEqual(Array(3).fill(['version', 'config', [14]]));
  });
});
