import { expect, test } from 'vitest';
import { readHtml } from '../../../src/read/markup/html.js';
import { workspace } from '../../support/workspace.js';
import { codeSpans, failure, lineOf, outline, removals } from '../outline.js';

const read = (html) => readHtml(Buffer.from(html));
const LINKS = '<a href="/">Home</a> <a href="/shop">Shop</a> <a href="/help">Help</a>';

test.each([
  ['a header with the title', `<header><nav>${LINKS}</nav><h1>Care</h1></header>`, ['h1 Care']],
  [
    'a form around the page',
    '<form><p>Dry it.</p><select><option>1<option>2</select><button>Send</button></form>',
    ['p Dry it.'],
  ],
  ['a warning at the side', '<h1>Use</h1><aside><h2>Warning</h2>It gets hot.</aside>', ['h1 Use', 'p Warning', 'p It gets hot.']],
  [
    'closed details and tabs',
    '<details><summary>Why?</summary>Scale.</details><div role="tabpanel" hidden>2 kW</div>',
    ['p Why?', 'p Scale.', 'p 2 kW'],
  ],
  [
    'a misleading class',
    '<div class="has-sidebar menu-open"><p>Descale it every 90 days.</p></div>',
    ['p Descale it every 90 days.'],
  ],
  [
    'a heading that links back to the contents',
    '<h2><a class="toc-backref" href="#id3" role="doc-backlink">Descaling</a></h2><p>Use vinegar.<a role="doc-backlink">↩</a>',
    ['h2 Descaling', 'p Use vinegar.'],
  ],
  ['a page behind a dialog', '<div aria-hidden="true"><main>Dry it.</main></div>', ['p Dry it.']],
  ["an article's footer", '<article><footer>Valid for 2 years.</footer></article>', ['p Valid for 2 years.']],
  [
    'scripts and struck text',
    '<script>a="<p>1"</script><p>Pay <del>5</del><ins>6</ins>&nbsp;&euro;.<template>x</template>',
    ['p Pay 6 €.'],
  ],
  [
    'powers and footnotes',
    '10<sup>2</sup> m<sup>3</sup> on the 1<sup>st</sup>, 30<sup><a href="#n">1</a></sup> days<sup>2</sup>',
    ['p 10² m³ on the 1st, 30 days'],
  ],
  ['line breaks', 'Boil it<br>for long.<br>Pour.<br><br>Rest.', ['p Boil it for long.\nPour.', 'p Rest.']],
  [
    'lists',
    '<ol type="a" start="2"><li><p>Open<ul><li>Slowly</ul><li>Fill</ol><dl><dt>Lid<dd>Steel</dl>',
    ['i1 b. Open', 'i2 Slowly', 'i1 c. Fill', 'i1 Lid', 'i2 Steel'],
  ],
  ['a tick in a cell', '<table><tr><td>Timer<td><img alt="Yes"><td><i aria-label="No"></i></table>', ['r Timer | Yes | No']],
  ['a layout table', '<table><tr><td><h1>Care</h1><p>Dry it.<td>Call us.</table>', ['h1 Care', 'p Dry it.', 'p Call us.']],
  [
    'a repeat that every screen shows',
    '<p class="md:flex">Dry it.</p><p class="md:flex">Dry it.</p>',
    ['p Dry it.', 'p Dry it.'],
  ],
])('%s', (_name, html, expected) => {
  expect(outline(read(html))).toEqual(expected);
});

test.each([
  [`<div>${LINKS}</div>`, 'menu: Home Shop Help'],
  ['<ul class="breadcrumbs"><li><a href="/">Home</a><li>Care</ul>', 'menu: Home Care'],
  ['<footer>© Kettles</footer>', 'footer: © Kettles'],
  ['<p style="DISPLAY: none">Was 5 kW.</p>', 'hidden: Was 5 kW.'],
  ['<style>.old, #x { display: none }</style><p class="old">Was 5 kW.</p>', 'hidden: Was 5 kW.'],
  ['<span class="sr-only">Skip</span>', 'hidden: Skip'],
  ['<div class="d-md-none"><p>Uses 2 kW.</p></div>', 'responsive-copy: Uses 2 kW.'],
  ['<style>@media (min-width: 9em) { .s { display: none } }</style><p class="s">Uses 2 kW.</p>', 'responsive-copy: Uses 2 kW.'],
])('%s is removed and reported', (html, removal) => {
  const result = read(`${html}<div class="hidden md:block"><p>Uses 2 kW.</p></div>`);
  expect(outline(result)).toEqual(['p Uses 2 kW.']);
  expect(removals(result)).toEqual([removal]);
});

test('a row repeats the cell that spans it, and knows its column names', () => {
  const { blocks } = read(`<table>
    <tr><th rowspan=2>Family<th colspan=2>Power
    <tr><th>min<th>max
    <tr><td rowspan=2>Steel<td>1 kW<td><p>2 kW<p>at most
    <tr><td><td><code>a | b</code></table>`);
  expect(blocks.slice(2)).toMatchObject([
    { text: 'Steel | 1 kW | 2 kW at most', line: 4, columns: ['Family', 'Power min', 'Power max'] },
    { text: 'Steel |  | a\u00a0| b', line: 5, code: [[11, 16]] },
  ]);
});

test('lines, code, the title and a declared charset', () => {
  const page =
    '<meta charset="windows-1252"><title>Café</title>\n<p>Run <code>boil <b>-R</b></code>\n<!--\n-->at 90 °C.<pre>\n a\n bee</pre>';
  const result = readHtml(Buffer.from(page, 'latin1'));
  expect(result.title).toBe('Café');
  expect(['Run', '90 °C', 'bee'].map((words) => lineOf(result, words))).toEqual([2, 4, 6]);
  expect(codeSpans(result)).toEqual(['boil -R']);
});

test('end tags that were left out are no nesting', () => {
  expect(read(`<ul>${'<li><p><font size=2><span>Item'.repeat(1000)}`).blocks).toHaveLength(1000);
  expect(() => read('<div>'.repeat(600))).toThrow(failure('too-deep'));
});

test('the menu of five one-line pages is not content', () => {
  const menu =
    '<nav><ul><li><a href="/a">Kettles for home and office</a></li><li><a href="/b">Spare parts and repairs</a></li></ul></nav>';
  const texts = [
    'Descale it with vinegar.',
    'Keep the base away from water.',
    'Parts ship from Leeds.',
    'The lid lifts off.',
    'Recycle the box.',
  ];
  const project = workspace(
    Object.fromEntries(texts.map((text, page) => [`${page}.html`, `<html><body>${menu}<p>${text}</p></body></html>`])),
  );
  expect(project.audit('.')).toMatchObject({ top: [], conflicts: [] });
  expect(project.chunks().map(({ text }) => text)).toEqual(texts);
});

test('wrapped prose in <pre> is read as sentences, with its lines, and a listing stays code', () => {
  const page = (wrapped) => `<h1>Queue</h1>\n<pre>\nSets the length of the queue. ${wrapped}\n\n  queue.size = auto\n</pre>`;
  const work = workspace({
    'v1/queue.html': page('When it is full, the spooler waits\nfor 20 seconds and then drops the oldest job.'),
    'v2/queue.html': page('When it is full, the\nspooler waits for 45 seconds and then drops\nthe oldest job.'),
  });
  expect(work.audit('.').conflicts.map(({ sides }) => sides.map(({ text, sources }) => [text, sources[0].line]))).toEqual([
    [20, 45].map((wait) => [`When it is full, the spooler waits for ${wait} seconds and then drops the oldest job.`, 3]),
  ]);
  const kindsIn = (html) => read(html).blocks.map(({ kind }) => kind);
  expect(kindsIn(work.read('v1/queue.html'))).toEqual(['heading', 'paragraph', 'code']);
  expect(kindsIn('<pre><code>Error: the queue is full and the job was not sent to it.</code></pre>')).toEqual(['code']);
  expect(kindsIn('<pre># The size of the queue is set at the start of a run.\nsize = 4</pre>')).toEqual(['code']);
});
