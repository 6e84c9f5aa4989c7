import { expect, test } from 'vitest';
import { readMarkdown, readMdx } from '../../../src/read/markup/markdown.js';
import { codeSpans, failure, lineOf, outline, removals } from '../outline.js';

const read = (text) => readMarkdown(Buffer.from(text));

test.each([
  [
    'inline markup',
    '**Boil** [it](http://a.test/9) ![x](y.png)for ~~3~~ 4 min[^1].\n\n[^1]: Roughly.',
    ['p Boil it for 4 min.', 'p Roughly.'],
  ],
  ['a product', '2*3*4 is *24*', ['p 2*3*4 is 24']],
  ['powers', '10^2^, 10<sup>-3</sup> and H~2~O', ['p 10², 10⁻³ and H2O']],
  [
    'placeholders',
    'Send Bearer <token> in a <script> tag.\n\nIt lasts 2 days.',
    ['p Send Bearer <token> in a <script> tag.', 'p It lasts 2 days.'],
  ],
  [
    'lists',
    '3. Open\n3. Fill\n   a. Slowly.\n   b. Fully.\n   - Cold',
    ['i1 3. Open', 'i1 4. Fill', 'i2 a. Slowly.', 'i2 b. Fully.', 'i2 Cold'],
  ],
  ['definitions', 'Scale\n: Forms at 60 °C.\n: Is white.', ['i1 Scale', 'i2 Forms at 60 °C.', 'i2 Is white.']],
  ['fields', '**Power:** 2 kW\n**Cord:** 75 cm', ['p Power: 2 kW', 'p Cord: 75 cm']],
  [
    'indented prose and code',
    'A.\n\n    The lid must stay shut.\n\nB.\n\n    boil --to=100',
    ['p A.', 'p The lid must stay shut.', 'p B.', 'c boil --to=100'],
  ],
  [
    'admonitions',
    '!!! note "Heat"\n    Max 2 kW\n\n:::tip\nWait.\n:::\n\n> [!NOTE]\n> Dry it.',
    ['p Heat', 'p Max 2 kW', 'p Wait.', 'p Dry it.'],
  ],
  [
    'template tags',
    '# Use {#use}\n{% note %}\nAsk {% data shop.name %}{{< icon >}}.\n{% endnote %}\n{% highlight c %}\nx=1\n{% endhighlight %}',
    ['h1 Use', 'p Ask shop.name.', 'c x=1'],
  ],
  [
    'HTML',
    '<details>\n<summary>More</summary>\n\nIt *hums*.\n\n</details>\n<!-- 5 kW -->\n<p hidden>Old.</p>',
    ['p More', 'p It hums.'],
  ],
  ['a row longer than its header', '| A | B |\n|---|---|\n| 1 | 2 | 3 |', ['r A | B', 'r 1 | 2 | 3']],
  [
    'a grid table',
    '+-----+-------+\n| Use | Care  |\n+=====+=======+\n| Lid | Every |\n|     | week  |\n+-----+-------+',
    ['r Use | Care', 'r Lid | Every week'],
  ],
  ['a simple table', 'Size   Mass\n-----  -----\nSmall  1 kg\n\nDone.', ['r Size | Mass', 'r Small | 1 kg', 'p Done.']],
  [
    'a multiline table',
    '-------------\nSize   Mass\n-----  ------\nSmall  about\n       1 kg\n\nLarge  2 kg\n-------------\n\nDone.',
    ['r Size | Mass', 'r Small | about 1 kg', 'r Large | 2 kg', 'p Done.'],
  ],
  ['unclosed front matter', '---\ntitle: Kettle\n\nIt holds 2 litres.', ['p title: Kettle', 'p It holds 2 litres.']],
  ['text between two rules', '---\n\nIt holds 2 litres.\n\n---\n\nDone.', ['p It holds 2 litres.', 'p Done.']],
])('%s', (_name, text, expected) => {
  expect(outline(read(text))).toEqual(expected);
});

test.each([
  [
    '---\ntitle: Kettle\nversion: 1.10\nacl: [a, b]\ncups: 6\n---',
    { title: 'Kettle', version: '1.10', acl: ['a', 'b'], cups: 6 },
  ],
  ['\ufeff---\r\ntitle: Care: a guide\r\ntenant: acme\r\n---', { title: 'Care: a guide', tenant: 'acme' }],
  ['+++\ntitle = "Kettle"\nversion = 2.0\n+++', { title: 'Kettle', version: '2.0' }],
])('front matter %j', (head, metadata) => {
  const result = read(`${head}\nText.`);
  expect(result).toMatchObject({ metadata, title: metadata.title });
  expect(result.blocks).toEqual([{ kind: 'paragraph', text: 'Text.', line: head.split('\n').length + 1 }]);
});

test('every word keeps its source line, and code its span', () => {
  const result = read(
    '# T\n\n> Run `boil\n> -R` and [wait](\n> a.html) for\n> ninety seconds.\n\n```\na\nbee\n```\n\n|A|B|\n|-|-|\n|`x`|2 kW|',
  );
  expect(['Run', 'and', 'for', 'ninety', 'bee', '2 kW'].map((words) => lineOf(result, words))).toEqual([3, 4, 5, 6, 10, 15]);
  expect(codeSpans(result)).toEqual(['boil -R', 'x']);
  expect(result.blocks.at(-1).columns).toEqual(['A', 'B']);
});

test('a contents list goes, and a list of other links stays', () => {
  const result = read('- [Use](#use)\n- [Care](#care)\n- [Parts](#parts)\n\nSee:\n\n- [A](a.md)\n- [B](b.md)\n- [C](c.md)');
  expect(outline(result)).toEqual(['p See:', 'i1 A', 'i1 B', 'i1 C']);
  expect(removals(result)).toEqual(['contents: Use Care Parts']);
});

test('MDX loses its code and keeps what its components wrap', () => {
  const source = `import Tabs from './tabs';
export const sizes = {
  small: 1,

  large: 2,
};

{/* It was 5 minutes. */}
<Tabs
  onChange={(tab) => tab > 1}>
  <Tab label="Steel">
      Boil for <Badge color="red">{3}</Badge> **minutes**.
  </Tab>
  <Tab label="Glass">Boil for 4 minutes.</Tab>
</Tabs>`;
  const result = readMdx(Buffer.from(source));
  expect(outline(result)).toEqual(['p Steel', 'p Boil for 3 minutes.', 'p Glass', 'p Boil for 4 minutes.']);
  expect(lineOf(result, '3 minutes')).toBe(12);
});

test('deep nesting is read up to the limit and refused past it, never dropped', () => {
  expect(outline(read(`${'> '.repeat(400)}Deep.`))).toEqual(['p Deep.']);
  expect(() => read(`${'> '.repeat(600)}Deep.`)).toThrow(failure('too-deep'));
});

test('a long list keeps its numbers and depths, and finds a link that is defined below it', () => {
  const source = `${'1. See [the plan][plan].\n   - Ask.\n'.repeat(1000)}\nLid\n: Steel\n\n[plan]: plan.md`;
  const items = Array.from({ length: 1000 }, (_, index) => [`i1 ${index + 1}. See the plan.`, 'i2 Ask.']).flat();
  expect(outline(readMarkdown(Buffer.from(source)))).toEqual([...items, 'i1 Lid', 'i2 Steel']);
});
