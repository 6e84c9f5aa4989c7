import { page, project, refund, twoVersions } from './support.js';

const deposit = (euros) => `A deposit of ${euros} euros is charged for every borrowed shelf.`;
const FILES = {
  ...twoVersions(),
  'docs/billing.md': `---\nowner: Finance\n---\n${page('billing', refund(14))}`,
  'docs/faq.md': page('faq', refund(30)),
  'docs/loans.md': page('loans', deposit(20)),
  'docs/shelves.md': page('shelves', deposit(25)),
  '.github/CODEOWNERS': 'docs/v*/ @studio/kilns\n/docs/faq.md @support\n/docs/billing.md @nobody\n',
};

/** An audited project with one conflict between versions and two across documents. `order` has their names as ranked. */
export function threeConflicts(files = {}, ...flags) {
  const docs = project({ ...FILES, ...files });
  const { conflicts } = docs.audit('docs', ...flags);
  const named = conflicts.map(({ id, sides }) => [/vent|refund|deposit/.exec(sides[0].text.toLowerCase())?.[0], id]);
  const report = (...more) => JSON.parse(docs.output('report', '--format=json', '--all', ...flags, ...more));
  return { ...docs, report, ids: Object.fromEntries(named), order: named.map(([name]) => name) };
}

/** By id: "to-fix ask legal", or nothing for a conflict without a decision. */
export function decisionsIn({ conflicts, explained }) {
  const phrases = [...conflicts, ...explained].map(({ id, decision, decisionReason }) => [
    id,
    [decision, decisionReason].join(' ').trim(),
  ]);
  return Object.fromEntries(phrases);
}
