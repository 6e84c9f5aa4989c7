import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areDuplicates, identityForm } from '../../src/compare/identity.js';
import { pairs } from './pairs.js';

test.each(
  pairs(`
    {Warning: hot surface!→WARNING - hot surface.}
    Bring boots, gloves{,→} and a hat
    Press {"Start"→“Start”} and wait
    Towels {(all sizes)→, all sizes,} are provided
    The {ﬁlter→filter} is {wash\u00adable→washable}
    It costs {１２→12}{\u00a0→ }euros
    The caf{e\u0301→é} opens {2–3→2-3} hours later
    A {well-known→well known} fault{ — →: }dust
    It weighs {10kg→10 KG} at {20°C→20 ℃}
    Keep it at {-18→−18}
    The gap is {.5→0.5} mm
    请先断电{，→, }再清洗{。→}`),
)('%s equals %s', (a, b) => {
  expect(identityForm(a)).toBe(identityForm(b));
});

test.each(
  pairs(`
    {1.5→15} {1,5→1.5}
    {1, 5→1,5}
    {1 5→15}
    at {-18→18}
    at {-$5→$5}
    a loss of {(500)→500}
    {2-5→25}
    {2-5→2 -5}
    {.5→5} mm
    {10²→102}
    {1½→11/2}
    H{₂→2}O
    {10:30→10.30}
    5{'→"} long
    5 {mW→MW}
    in {Mb→MB}
    5 {m→M}
    5 {nm→Nm}
    x {<→>} 5
    x {!=→=} 5
    5{%→}
    {$→€}5
    ls {-r→-R}
    ls {--all→-all}
    rm {-f→f}
    cd {../→./}bin
    edit {.env→env}
    open {/etc/Hosts→/etc/hosts}
    format {%m→%M}
    group {A-→A}
    {C++→C}
    it is safe{?→.}
    {we'll→well}
    {re-sign→resign}
    {(a or b) and c→a or (b and c)}
    {三、五→三五}
    {Maße→Masse}`),
)('%s differs from %s', (a, b) => {
  expect(identityForm(a)).not.toBe(identityForm(b));
});

test('the form of a form is itself', () => {
  const piece = fc.constantFrom(...'a or B mW 1 25 ² 三 が é . , : ! ? - − — ( ) " \' / $ + % …'.split(' '), ' ', '\n', '\u00ad');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const form = identityForm(pieces.join(''));
      expect(identityForm(form)).toBe(form);
    }),
    { seed: 1, numRuns: 20_000 },
  );
});

test('code is compared exactly, also where only one text marks it', () => {
  const marked = { text: 'Call maxAge first', code: [[5, 11]] };
  expect(areDuplicates(marked, { text: 'call maxAge first.' })).toBe(true);
  expect(areDuplicates(marked, { text: 'Call maxage first' })).toBe(false);
  expect(areDuplicates({ text: 'a = 1;', kind: 'code' }, { text: 'a = 1', kind: 'code' })).toBe(false);
});
