import { expect, test } from 'vitest';
import { fiveCopies, lastLine, page, project, refund } from './support.js';

function committed(files) {
  const docs = project(files);
  docs.commit();
  return docs;
}

const checkSince = (docs) => {
  const { status, stdout } = docs.run('check', 'docs', '--since', 'HEAD', '--format', 'json');
  return { status, conflicts: JSON.parse(stdout).conflicts };
};

/** A page for each pair, with the first text under two headings. Then the second copy is edited. */
function editOneCopy(pairs) {
  const twice = (first, second) => `## Summary\n\n${first}\n\n## Details\n\n${second}\n`;
  const nameOf = (at) => `docs/${'abcdefghijklmnop'[at]}.md`;
  const docs = committed(Object.fromEntries(pairs.map(([text], at) => [nameOf(at), twice(text, text)])));
  for (const [at, [text, edited]] of pairs.entries()) docs.write(nameOf(at), twice(text, edited));
  return docs;
}

test('a value or a polarity that changes in one copy of a page fails, however short the statement', () => {
  const pairs = [
    ['Deposit: $75', 'Deposit: $50', 'number'],
    ['Parking: yes', 'Parking: no', 'negation'],
    ['Dogs are allowed in the lobby.', 'Dogs are not allowed in the lobby.', 'negation'],
    ['Visitors must wear helmets.', 'Visitors may wear helmets.', 'obligation'],
    ['The offer ends on 3 March 2025.', 'The offer ends on 9 April 2025.', 'date'],
    ['Order at least 5 crates.', 'Order at most 5 crates.', 'bound'],
    ['Vent the chamber for ninety seconds.', 'Please vent the whole chamber for forty seconds.', 'number'],
    ['Mix 2 cups of flour with 3 cups of milk.', 'Mix 3 cups of flour with 2 cups of milk.', 'number'],
    ['Die Kaution beträgt 200 Euro.', 'Die Kaution beträgt 300 Euro.', 'number'],
  ];
  const { status, conflicts } = checkSince(editOneCopy(pairs));
  expect(status).toBe(1);
  expect(conflicts.map(({ relation }) => relation)).toEqual(pairs.map(() => 'drift'));
  expect(conflicts.find(({ sides }) => sides[0].text === 'Parking: yes').confidence).toBe(1);
  expect(conflicts.map(({ sides, kinds }) => [...sides.map(({ text }) => text), ...kinds]).sort()).toEqual(pairs.toSorted());
});

test('a rewording, another spelling, a label, a stamp and a new sentence are no drift', () => {
  const docs = editOneCopy([
    ['Refunds are issued within 14 days.', 'We issue refunds no later than two weeks afterwards.'],
    ['See section 4.2 for the fees.', 'See section 4.3 for the fees.'],
    ['Last updated: 3 March 2024', 'Last updated: 9 May 2025'],
    ['Staff lock their screens.', 'Staff must lock their screens.'],
    ['The lift holds 8 people.', 'Our canteen seats 40 guests.'],
    ['Parcels weigh up to 20 kg.', ''],
  ]);
  expect(checkSince(docs)).toEqual({ status: 0, conflicts: [] });
});

test('follows a renamed file and an export, and passes once every copy has changed', () => {
  const record = (days) => `${JSON.stringify({ source: 'help', text: `Refund period: ${days} days` })}\n`;
  const terms = (days) => page('terms', `Refund period: ${days} days`);
  const docs = committed({ 'docs/terms.md': terms(14), 'docs/help.jsonl': record(14) });
  docs.remove('docs/terms.md');
  docs.write('docs/legal/conditions.md', terms(30));
  expect(checkSince(docs)).toMatchObject({ status: 1, conflicts: [{ relation: 'drift' }] });
  docs.write('docs/help.jsonl', record(30));
  expect(checkSince(docs)).toEqual({ status: 0, conflicts: [] });
});

test('a drift that is a conflict anyway is listed once, under the same id', () => {
  const docs = committed(fiveCopies(refund(14)));
  docs.write('docs/faq.md', page('faq', refund(30)));
  const [{ id }] = docs.audit('docs').conflicts;
  expect(checkSince(docs)).toMatchObject({ status: 1, conflicts: [{ id, relation: 'drift' }] });
});

test('is annotated on the edited line, can be shown and accepted, and is no part of the next audit', () => {
  const docs = editOneCopy([['Deposit: $75', 'Deposit: $50']]);
  const { stdout } = docs.run('check', 'docs', '--since', 'HEAD', '--format', 'github');
  expect(stdout).toMatch(/^::error file=docs\/a.md,line=7,title=New drift conflict.* sure/);
  expect(docs.output('show', lastLine(stdout).split(' ').at(-1))).toContain('equal at the earlier commit');
  expect(docs.shell(lastLine(stdout)).status).toBe(0);
  expect(docs.check('docs', '--since', 'HEAD')).toEqual([0, 'accepted']);
  docs.output('audit', 'docs');
  expect(JSON.parse(docs.output('report', '--format', 'json')).conflicts).toEqual([]);
});

test.each([
  ['✅ | ✅', '✅ | ❌', 1],
  ['Yes | No', 'No | Yes', 1],
  ['✓ | ✗', 'Yes | No', 0],
])('a row that goes from %s to %s in one copy exits with %i', (before, now, status) => {
  const table = (name, cells) => page(name, `| Feature | Free | Team |\n|---|---|---|\n| Export | ${cells} |`);
  const docs = project({ 'docs/plans.md': table('plans', before), 'docs/faq.md': table('faq', before) });
  docs.commit();
  docs.write('docs/faq.md', table('faq', now));
  expect(docs.check('docs', '--since', 'HEAD')[0]).toBe(status);
});
