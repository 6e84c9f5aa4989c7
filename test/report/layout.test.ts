import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/model/settings.js';
import { findingMarkdown } from '../../src/report/markdown/finding-markdown.js';
import { findingBlock } from '../../src/report/text/finding-lines.js';
import { Screen } from '../../src/report/text/screen.js';
import { conflict, madeUpAudit, rendered, side } from './made-up-audit.js';

const COOLING = conflict(
  1,
  [
    side('Cool it for «twelve» minutes.', [{ document: 'm/v3.pdf', page: 12, heading: 'Glazing', supersededBy: 'm/v4.pdf' }], {
      superseded: true,
    }),
    side('Cool it for «eight» minutes.', [{ document: 'm/v4.pdf', page: 13 }, 'notes.md']),
  ],
  { relation: 'version', orderedBy: 'path' },
);

const findingLines = (finding, options) => [...findingBlock(finding, new Screen(options))];

/** What stands above the carets, column by column. */
function underlined(lines) {
  let found = '';
  for (const [index, carets] of lines.entries()) {
    if (!/^[ ^]+$/.test(carets)) continue;
    let column = 0;
    for (const character of lines[index - 1]) {
      if (carets[column] === '^' && stringWidth(character) > 0) found += character;
      column += stringWidth(character);
    }
  }
  return found;
}

describe('a finding in the terminal', () => {
  test('has carets in a log', () => {
    expect(findingLines(COOLING, { width: 60 })).toEqual([
      '  number  twelve → eight                            00000001',
      '    Cool it for twelve minutes.',
      '                ^^^^^^',
      '      m/v3.pdf p.12, Glazing · superseded by v4.pdf',
      '    Cool it for eight minutes.',
      '                ^^^^^',
      '      m/v4.pdf p.13',
      '      notes.md:1',
    ]);
  });

  test('has colour in their place on a terminal', () => {
    const lines = findingLines(COOLING, { width: 60, color: true });
    expect(lines.join('\n')).toContain('\x1b[31mtwelve');
    expect(lines.join('\n')).toContain('\x1b[32meight');
    expect(lines.map(stripVTControlCharacters)).toEqual(
      findingLines(COOLING, { width: 60 }).filter((line) => !line.includes('^')),
    );
  });

  test("names an export's record by its id where it has no other place", () => {
    const finding = conflict(1, [side('Wait «ten» days.', [{ document: 'faq', chunk: 'faq-7' }])]);
    expect(findingLines(finding, {}).at(-1)).toBe('      faq (chunk faq-7)');
  });

  test('is cut around each change where it is long', () => {
    const filler = 'and so on '.repeat(200);
    const lines = findingLines(conflict(1, [side(`${filler}wait «ten» days ${filler}pay «five» euros ${filler}`, ['a.md'])]), {});
    const statement = lines.filter((line) => !line.includes('^')).join(' ');
    expect(statement.replace(/ +/g, ' ')).toMatch(/….* wait ten days .* … .* pay five euros .*…/);
    expect(lines.length).toBeLessThan(9);
  });

  test('shows the place of the change also on a long side that lacks the changed words', () => {
    const filler = 'and so on '.repeat(100);
    const sides = ['', '«not» '].map((word) => side(`${filler}guests are ${word}admitted ${filler}`, ['a.md']));
    expect(findingLines(conflict(1, sides), { width: 400 }).join('\n')).toMatch(/guests are admitted.*guests are not admitted/s);
  });

  test('says how to see the sources and sides that it leaves out', () => {
    const sides = Array.from({ length: 30 }, (_, value) => side(`Wait «${value}» days.`, ['a.md'], { sourceCount: 1001 }));
    const text = findingLines(conflict(1, sides), {}).join('\n');
    expect(text).toContain('and 1,000 more places: dedup show 00000001');
    expect(text).toContain('and 22 more sides: dedup show 00000001');
  });

  test('keeps its carets under the change, and fits any width in any script', async () => {
    const word = fc.constantFrom('a ', 'pump ', 'Größe ', '请等待', '秒。', 'ポンプ', '펌프 ', '🙂', 'e\u0301', 'x'.repeat(45));
    const words = (maxLength) => fc.array(word, { minLength: 1, maxLength }).map((list) => list.join(''));
    const change = fc.constantFrom('90', '九十', 'must not', 'at least sixty-six thousand');
    const fits = fc.asyncProperty(
      words(40),
      change,
      words(40),
      words(9),
      fc.integer({ min: 30, max: 140 }),
      async (...values) => {
        const [before, changed, after, name, width] = values;
        const source = { document: name, line: 1, heading: `${after} > ${before}`, supersededBy: name };
        const finding = conflict(1, [side(`${before}«${changed}»${after}`, [source], { context: after })]);
        expect(underlined(findingLines(finding, { width })).replaceAll(' ', '')).toBe(changed.replaceAll(' ', ''));

        const repeated = [{ id: finding.id, text: before, count: 40_000, documents: 2, sources: [] }];
        const audit = madeUpAudit([finding], { repeated, skipped: [{ document: name, code: 'corrupt', reason: after }] });
        for (const line of (await rendered(audit, { width })).split('\n'))
          expect(stringWidth(line), line).toBeLessThanOrEqual(width);
      },
    );
    await fc.assert(fits, { seed: 1, numRuns: 150 });
  });
});

test('a long folder that holds every document is named once', async () => {
  const report = (folder) =>
    rendered(madeUpAudit([conflict(1, [side('«1»', [`${folder}a.md`]), side('«2»', [`${folder}b/c.md`])])]));
  expect(await report('exports/knowledge-base/2025/')).toMatch(
    /within exports\/knowledge-base\/2025\/\n.* a\.md:1\n.* b\/c\.md:1\n/s,
  );
  expect(await report('docs/')).toContain(' docs/b/c.md:1\n');
});

describe('a long list of conflicts', () => {
  const audit = madeUpAudit(Array.from({ length: 61 }, (_, number) => conflict(number, COOLING.sides)));
  const count = (text) => text.match(/twelve → eight/g).length;

  test('stops after fifty in the terminal, and says how to get the rest', async () => {
    const text = await rendered(audit);
    expect(count(text)).toBe(50);
    expect(text).toContain('For the other 11: dedup report --all');
  });

  test.each([{ all: true }, { format: 'markdown' }, { format: 'html' }])('is whole with %o', async (options) => {
    expect(count((await rendered(audit, options)).replace(/<pre .*/s, ''))).toBe(61);
  });
});

test.each([
  ['Wait «twelve» seconds.', 'Wait <strong>twelve</strong> seconds.'],
  ['We keep «95%».', 'We keep <strong>95%</strong>.'],
  ['保留«95%»的收入', '保留<b>95%</b>的收入'],
  ['Store at«-18» degrees', 'Store at<b>-18</b> degrees'],
  ['Size «2»*«3» m', 'Size <strong>2</strong>*<strong>3</strong> m'],
])('Markdown makes the change bold in %s', (text, html) => {
  expect(new MarkdownIt({ html: true }).render(findingMarkdown(conflict(1, [side(text, ['a.md'])])))).toContain(html);
});

test.each(['text', 'json', 'markdown', 'csv', 'html'])(
  '%s gives a conflict its status only when there is one',
  async (format) => {
    const audit = madeUpAudit([COOLING]);
    const mentions = async (options) => (await rendered(audit, { format, ...options })).split('maintained').length;
    expect(await mentions({ statusOf: () => 'maintained' })).toBeGreaterThan(await mentions({}));
  },
);

test('paraphrases are listed after a semantic pass, and only then', async () => {
  const paraphrase = { ...conflict(2, COOLING.sides), verdict: 'paraphrase', similarity: 0.97123456, valuesDiffer: true };
  const audit = madeUpAudit([paraphrase], { settings: { ...DEFAULT_SETTINGS, semantic: true } });
  const { paraphrases } = JSON.parse(await rendered(audit, { format: 'json' }));
  expect(paraphrases).toMatchObject([{ id: paraphrase.id, similarity: 0.9712, valuesDiffer: true }]);
  expect(await rendered(audit)).toContain('cosine 0.97, but the values differ');
  expect(JSON.parse(await rendered(madeUpAudit([]), { format: 'json' }))).not.toHaveProperty('paraphrases');
});
