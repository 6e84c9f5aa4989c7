import { describe, expect, test } from 'vitest';
import { readAsciidoc } from '../../../src/read/markup/asciidoc.js';
import { readHtml } from '../../../src/read/markup/html.js';
import { readMarkdown, readMdx } from '../../../src/read/markup/markdown.js';
import { readRst } from '../../../src/read/markup/rst.js';
import { expectToldApartByTraces, outline } from '../outline.js';

const READERS = { html: readHtml, md: readMarkdown, mdx: readMdx, rst: readRst, adoc: readAsciidoc };
const read = (format, source) => READERS[format](Buffer.from(source));
const row = (...cells) => `<table><tr><td>Timer<td>${cells.join('<td>')}</table>`;
const half = '<mfrac><mn>1</mn><mn>2</mn></mfrac>';

describe('what a person sees becomes text', () => {
  test.each([
    ['html', row('<i class="fa fa-check-circle"></i>', '<span class="bi bi-x-lg" aria-hidden="true"></span>'), 'r Timer | ✓ | ✗'],
    ['html', row('<svg><use href="/icons.svg#tick"/></svg>', '<img src="img/cross-red.png">'), 'r Timer | ✓ | ✗'],
    ['html', row('<i class="material-icons">done</i>', '<span aria-hidden="true">✘</span>'), 'r Timer | ✓ | ✘'],
    ['html', row('<svg><path d="M1"/></svg><span class="sr-only">Extra cost</span>'), 'r Timer | Extra cost'],
    ['html', `<style>.in::before { content: "\\2713" }</style>${row('<b class="in"></b>')}`, 'r Timer | ✓'],
    ['html', '<ul><li><svg class="icon-check"></svg><p>Timer</p></ul>', 'i1 ✓ Timer'],
    ['html', '<p>See <img src="health-check.png" alt="Dashboard"> daily.', 'p See daily.'],
    ['html', '<p>Insured? <input type=radio checked>Yes <input type="radio">No', 'p Insured? ☑ Yes ☐ No'],
    ['html', '<p>Give <select><option>30<option selected>60</select> days, <input value="2"> times.', 'p Give 60 days, 2 times.'],
    ['html', '<p>Add 5 <font face="Symbol">m</font>g <span style="font-family: Wingdings">ü</span>', 'p Add 5 μg ✓'],
    ['html', '<p>Turn 1<sup>1</sup>/<sub>2</sub>, then about <sup>5</sup>&frasl;<sub>16</sub>.', 'p Turn 1½, then about 5/16.'],
    ['html', '<p>2<span class="num">3</span>⁄<span class="den">16</span> of 10<sup>3</sup>/2', 'p 2 3/16 of 10³/2'],
    ['html', `<p><math><mn>1</mn>${half}</math>, <math><msqrt><mi>a</mi><mo>+</mo><mn>2</mn></msqrt></math>`, 'p 1½, √(a+2)'],
    ['html', '<p>Turn <span class="math inline">\\(2\\frac{3}{7}\\)</span> times.', 'p Turn 2 3/7 times.'],
    ['html', '<style>.was { text-decoration: line-through }</style><p>Do <b class="was">not</b> boil.', 'p Do boil.'],
    ['html', '<ul><li style="text-decoration: line-through">Boil<li>Rinse</ul>', 'i1 Rinse'],
    ['html', '<style>.c3{vertical-align:super}</style><p>10<span class="c1 c3">3</span> m', 'p 10³ m'],
    ['html', '<p>1<span style="vertical-align: super">1</span>/<span style="vertical-align:sub">2</span>', 'p 1½'],
    ['html', '<style>ul.lacks > li::before { content: "\\2717 " }</style><ul class="lacks"><li>Timer</ul>', 'i1 ✗ Timer'],
    ['html', `<ul style="list-style-type: '✓ '"><li>Timer</ul>`, 'i1 ✓ Timer'],
    ['html', '<p>See <a href="#footnote-policy">the 30 day rule</a> <a href="#_ftn1">[1]</a>.', 'p See the 30 day rule.'],
    ['html', '<style>.s{font-size:0.58em;position:relative;top:-0.33em}</style><p>10<span class="s">3</span>', 'p 10³'],
    ['md', 'Turn 2³⁄₁₆ or 1¹/₂ times.', 'p Turn 2 3/16 or 1½ times.'],
    ['md', '- [x] Timer', 'i1 ☑ Timer'],
    ['md', '| Timer | [ ] | :x: | :white_check_mark: | ![](tick.svg) |\n|-|-|-|-|-|', 'r Timer | ☐ | ✗ | ✓ | ✓'],
    ['md', 'Turn $1\\frac{1}{2}$ or 1^1^/~4~ times for $5 or $10^2^.', 'p Turn 1½ or 1¼ times for $5 or $10².'],
    ['md', '$$\\frac{a+b}{2} \\le 10^{-3}$$', 'p (a+b)/2≤10⁻³'],
    ['md', 'Timer {% octicon "x" aria-label="None" %}', 'p Timer ✗'],
    ['mdx', 'Timer <CheckIcon /> for <Price amount={30} /> <input type="checkbox" checked={false} />', 'p Timer ✓ for 30 ☐'],
    ['rst', 'Turn :math:`\\sqrt{2}` times :del:`not` |y|\n\n.. |y| image:: check.png', 'p Turn √2 times ✓'],
    ['adoc', '* [*] Turn latexmath:[\\frac{3}{4}] icon:times[]', 'i1 ☑ Turn ¾ ✗'],
  ])('%s: %s', (format, source, expected) => {
    expect(outline(read(format, source))).toEqual([expected]);
  });
});

describe('what can be no text leaves a trace', () => {
  test.each([
    ['html', (name) => row(`<i class="fa fa-${name}"></i>`, '2')],
    ['html', (name) => row(`<svg><path d="${name}"/></svg>`, '2')],
    ['html', (name) => `<table><tr><td>Timer<td class="${name}"><td>2</table>`],
    ['html', (name) => `<table><tr><td>Timer<td bgcolor="${name}"><td>2</table>`],
    ['html', (name) => (name === 'lock' ? row('<img src="a.png">', '', '2') : row('', '<img src="a.png">', '2'))],
    ['html', (name) => `<ul><li class="${name === 'lock' ? 'yes' : 'no'}">Timer</ul>`],
    ['html', (name) => `<p>Wire it so:</p><figure><img src="${name}.png"></figure>`],
    ['html', (name) => `<p>It costs <plan-price plan="${name}"></plan-price> a month.`],
    ['html', (name) => `<only-for plan="${name}"><p>Calls are free.</p></only-for>`],
    ['html', (name) => `<p>Watch <video><source src="${name}.mp4"></video> first.`],
    ['html', (name) => `<p>Turn the <s>${name}</s> knob.`],
    ['html', (name) => `<p>Level <meter value="${name}"></meter>`],
    ['md', (name) => `Press ![](${name}.png) to start.`],
    ['md', (name) => `Turn the ~~${name}~~ knob.`],
    ['md', (name) => `It costs {{< price plan="${name}" >}} a month.`],
    ['md', (name) => `{% if ${name} %}\n\nCalls are free.\n\n{% endif %}`],
    ['md', (name) => `:::${name}\nBoil it dry.\n:::`],
    ['mdx', (name) => `It costs <Price plan="${name}" /> a month.`],
    ['mdx', (name) => `<Only plan="${name}">\n\nCalls are free.\n\n</Only>`],
    ['mdx', (name) => `Calls are <Only plan="${name}">free</Only> now.`],
    ['rst', (name) => `Wire it so:\n\n.. image:: ${name}.png`],
    ['rst', (name) => `.. only:: ${name}\n\n   Calls are free.`],
    ['adoc', (name) => `Press icon:${name}[] to start.`],
    ['adoc', (name) => `ifdef::${name}[]\nCalls are free.\nendif::[]`],
  ])('%s: %s', (format, write) => {
    expectToldApartByTraces((name) => read(format, write(name)));
  });

  test('and only what it touches has one', () => {
    const source =
      '<Only plan="pro">\n\nInside.\n\n</Only>\n\n<Note>\n\nOutside.\n\n</Note>\n\n{% if a %}If.{% endif %}\n\nAfter.';
    expect(read('mdx', source).blocks.map(({ traces }) => traces !== undefined)).toEqual([true, false, true, false]);
  });

  test('one picture has one trace in every markup', () => {
    const traces = [
      read('html', '<p>Press <img src="../img/a.png"> now.'),
      read('md', 'Press ![a](img/a.png) now.'),
      read('adoc', 'Press image:img/a.png[] now.'),
    ].map(({ blocks }) => blocks[0].traces.join());
    expect(new Set(traces).size).toBe(1);
  });
});
