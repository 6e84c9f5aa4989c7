import { Script } from 'node:vm';
import { Parser } from 'htmlparser2';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { REPORT_FORMATS } from '../../src/report/options.js';
import { ACTIVE_TEXTS, activeTextAudit, conflict, madeUpAudit, rendered, side } from './made-up-audit.js';

const report = (options) => rendered(activeTextAudit(), { all: true, ...options });

function parseHtml(html) {
  const tags = [];
  let text = '';
  const parser = new Parser({ onopentag: (name) => tags.push(name), ontext: (piece) => (text += piece) });
  parser.end(html);
  return { tags, text };
}

describe('text from documents stays text', () => {
  const printed = [...REPORT_FORMATS.map((format) => ({ format })), ...[30, 47, 80].map((width) => ({ width }))];
  test.each(printed)('in a terminal or CI log that is given %o', async (options) => {
    const output = (await report(options)).replaceAll('\r\n', '\n');
    expect(output).toContain('forged');
    expect(output).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
    expect(output).not.toMatch(/^\s*::/m);
    expect(output).not.toMatch(/##(vso|teamcity)?\[/);
  });

  test('where a mark cuts a log command in two', async () => {
    const audit = madeUpAudit([conflict(1, [side(':«:»error ##«[»error]', ['a.md']), side('«#»#[x]', ['b.md'])])]);
    expect(await rendered(audit)).not.toMatch(/^\s*::|##\[/m);
  });

  test('in colour, where the only escapes are styles', async () => {
    const pieces = (await report({ color: true })).split('\x1b').slice(1);
    expect(pieces.length).toBeGreaterThan(0);
    for (const piece of pieces) expect(piece).toMatch(/^\[\d+m/);
  });

  test('in JSON, which still holds every character', async () => {
    const { top } = JSON.parse(await report({ format: 'json' }));
    expect(top.map(({ text }) => text)).toEqual(ACTIVE_TEXTS);
  });

  test('in Markdown', async () => {
    const { tags, text } = parseHtml(new MarkdownIt({ html: true, linkify: true }).render(await report({ format: 'markdown' })));
    const ours = ['h1', 'h2', 'h3', 'p', 'ul', 'li', 'table', 'thead', 'tbody', 'tr', 'th', 'td', 'code', 'strong', 'b', 'em'];
    expect(new Set(tags)).toEqual(new Set(ours));
    expect(tags.filter((tag) => tag === 'h1')).toHaveLength(1);
    expect(tags.filter((tag) => tag === 'td')).toHaveLength(4 * ACTIVE_TEXTS.length);
    for (const active of ACTIVE_TEXTS.slice(5, -2)) expect(text).toContain(`\n${active}: ${active}\n`);
  });

  test('in a spreadsheet', async () => {
    const { data } = Papa.parse(await report({ format: 'csv' }), { skipEmptyLines: true });
    expect(new Set(data.map((row) => row.length)).size).toBe(1);
    expect(data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    expect(data.flat()).toContain('\'=HYPERLINK("http://example.invalid")');
  });

  test('in HTML, whose one script is whole', async () => {
    const html = await report({ format: 'html' });
    expect(parseHtml(html).tags.join(' ')).toBe('html head meta meta meta title style body script script script pre');
    const [, script] = html.match(/<script type="module">(.*?)<\/script>/s);
    expect(() => new Script(script)).not.toThrow();
  });
});
