import { describe, expect, it } from 'vitest';
import { openAudit } from '../../dist/state/saved-audit.js';
import { unmarkedVersions } from '../../dist/versions/unmarked.js';
import { workspace } from '../support/workspace.js';

const rules = (days) => `Refunds are paid within ${days} days of the return.\n\nKeep every receipt.\n\nGoods must be unused.\n`;
const page = (title, body, fields) => `${fields ? `---\n${fields}\n---\n` : ''}${title ? `# ${title}\n\n` : ''}${body}`;
const [OLD, NEW] = [rules(14), rules(30)];
const titled = (title, ...names) => Object.fromEntries(names.map((name, at) => [name, page(title, rules(14 + at))]));
const secondEdition = (title, opening, fields) => ({
  'refunds-v1.md': page('Refunds', OLD),
  'refunds-v2.md': page(title, `${opening}\n\n${NEW}`, fields),
});

/** Each case has a scope of its own, so that one run holds them all and none meets another. */
function auditCases(cases, config = {}) {
  const files = Object.entries(cases).flatMap(([, documents], number) =>
    Object.entries(documents).map(([name, text]) => {
      const scoped = text.startsWith('---\n')
        ? text.replace('\n', `\ntenant: t${number}\n`)
        : page('', text, `tenant: t${number}`);
      return [`${folderOf(number)}/${name}`, scoped];
    }),
  );
  const space = workspace({ ...Object.fromEntries(files), 'dedup.config.json': JSON.stringify(config) });
  const { replacements } = space.audit('.');
  const saved = openAudit(space.path('.dedup'));
  const unmarked = unmarkedVersions(saved);
  saved.close();
  const byCase = (rows, describeRow) =>
    Object.fromEntries(
      Object.keys(cases).map((name, number) => [
        name,
        rows.filter(({ document }) => document.startsWith(`${folderOf(number)}/`)).map(describeRow),
      ]),
    );
  const short = (name) => name.slice(name.indexOf('/') + 1);
  return {
    replaced: byCase(replacements, ({ document, replacedBy }) => `${short(document)} > ${short(replacedBy)}`),
    why: byCase(unmarked, ({ why }) => why),
  };
}
const folderOf = (number) => `case${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))}`;
const mapValues = (cases, change) => Object.fromEntries(Object.entries(cases).map(([name, value]) => [name, change(value)]));

describe('a document is replaced', () => {
  it('by a published, later edition, with or without a conflict', () => {
    const prices = (price) => `| Item | Price |\n|---|---|\n| Kettle | ${price} euros |\n`;
    const cases = {
      numbered: titled('Refunds', 'refunds-v1.md', 'refunds-v2.md'),
      unchanged: { 'v1/refunds.md': OLD, 'v2/refunds.md': OLD },
      datedRules: titled('Refunds', 'refunds-2021.md', 'refunds-2023.md'),
      datedTable: {
        'price-list-2021.md': page('Price list 2021', prices(20)),
        'price-list-2022.md': page('Price list 2022', prices(25)),
      },
      policyAboutRecords: titled('Incident report policy', 'incident-report-policy-2021.md', 'incident-report-policy-2022.md'),
      archived: titled('Refunds', 'archive/refunds.md', 'sales/refunds.md'),
      oldInName: titled('Refunds', 'old-refunds.md', 'refunds.md'),
      effective: {
        'refunds.md': page('Refunds', `Effective March 1st, 2021\n\n${OLD}`),
        'refunds (1).md': page('Refunds', `Effective 1 June 2023\n\n${NEW}`),
      },
      correctedRecord: titled('Invoice 1043', 'invoice-1043-v1.md', 'invoice-1043-v2.md'),
      approvedMinutes: titled('Minutes', 'minutes-2024-03-01-draft.md', 'minutes-2024-03-01-final.md'),
      behindADraft: titled('Refunds', 'refunds-v1.md', 'refunds-v2.md', 'refunds-v3-draft.md'),
      besideASibling: titled('Refunds', 'uk/refunds-v1.md', 'uk/refunds-v2.md', 'us/refunds-v3.md'),
      retitled: { 'refunds-v1.md': page('Refunds', OLD), 'refunds-v2.md': page('Refunds and returns', NEW) },
      rewritten: {
        'leave-v1.md': page('Leave', 'Staff get 20 days off.'),
        'leave-v2.md': page('Leave', 'Holiday is five weeks.'),
      },
      onceADraft: secondEdition('Refunds', '| Version | Status |\n|---|---|\n| 1.9 | Draft |\n| 2.0 | Approved |'),
      aboutApproval: secondEdition('Refunds', 'Large refunds are subject to manager approval.'),
      aboutTrials: secondEdition('Refunds', 'These terms will apply to your free trial too.'),
      withAnEnd: secondEdition('Refunds', 'Valid from 1 January 2024 until 31 December 2099.'),
      german: {
        '2021/hausordnung.md': 'Die Ruhezeit beginnt um 22 Uhr.',
        '2023/hausordnung.md': 'Die Ruhezeit beginnt um 21 Uhr.',
      },
    };
    expect(auditCases(cases).replaced).toEqual(mapValues(cases, (files) => [Object.keys(files).slice(0, 2).join(' > ')]));
  });

  it('in a tree that was reorganised, but not in the folder of another customer', () => {
    const names = ['fees', 'pricing', 'terms', 'warranty'];
    const tree = (folderOfName) =>
      Object.assign({}, ...names.map((name, at) => titled(name, `2021/sales/${name}.md`, `2023/${folderOfName(at)}/${name}.md`)));
    const { replaced } = auditCases({ spread: tree((at) => (at < 2 ? 'billing' : 'support')), swapped: tree(() => 'globex') });
    expect([replaced.spread.length, replaced.swapped.length]).toEqual([4, 0]);
  });

  it('by the authoritative copy, whatever the marks say', () => {
    const cases = {
      copies: titled(
        'Refunds',
        'live/refunds.md',
        'drive/Copy of refunds.md',
        'drive/refunds (1).md',
        'drive/refunds-v9_FINAL.md',
      ),
      otherRegion: titled('Refunds', 'live/uk/refunds.md', 'us/refunds.md'),
    };
    const { replaced } = auditCases(cases, { authoritative: ['live/**'] });
    expect(replaced.copies.sort()).toEqual(
      Object.keys(cases.copies)
        .slice(1)
        .map((name) => `${name} > live/refunds.md`),
    );
    expect(replaced.otherRegion).toEqual([]);
  });
});

describe('nothing is replaced, and the audit says why,', () => {
  const expectDoubts = (cases, why) => {
    const found = auditCases(cases);
    expect(found.replaced).toEqual(mapValues(cases, () => []));
    expect(found.why).toEqual(mapValues(cases, () => [expect.stringMatching(why)]));
  };

  it('by a text that is not published or not in force', () => {
    const cases = {
      name: titled('Refunds', 'refunds-v2.md', 'refunds-v3-proposal.md'),
      folder: titled('Refunds', 'refunds-2021.md', 'drafts/refunds-2022.md'),
      candidate: titled('Refunds', '1.0/refunds.md', '2.0-rc1/refunds.md'),
      title: secondEdition('Refunds (DRAFT)', ''),
      titleWord: secondEdition('Proposed refunds', ''),
      flag: secondEdition('Refunds', '', 'draft: true'),
      unknownStatus: secondEdition('Refunds', '', 'status: with the lawyers'),
      notice: secondEdition('Refunds', 'This text has not yet been approved.'),
      banner: secondEdition('Refunds', '**DRAFT – do not circulate**'),
      statusLine: secondEdition('Refunds', '**Status:** On hold'),
      statusColumn: secondEdition('Refunds', '| Version | Status | Owner |\n|---|---|---|\n| 2.0 | In review | Legal |'),
      workflow: secondEdition('Refunds', '', 'workflow_state: draft'),
      unapproved: secondEdition('Refunds', '', 'approved: false'),
      tagged: secondEdition('Refunds', '', 'tags: [sales, draft]'),
      awaitingVote: secondEdition('Refunds', 'Subject to board approval.'),
      withdrawn: secondEdition('Refunds', 'This version was withdrawn on 3 May 2024.'),
      undated: secondEdition('Refunds', 'Effective date: to be announced'),
      starting: secondEdition('Refunds', 'Starting 1 March 2099, these rules hold for all orders.'),
      futureGerman: secondEdition('Refunds', 'Diese Fassung tritt am 1. März 2099 in Kraft.'),
      scheduled: secondEdition('Refunds', '', 'publishDate: 2099-01-01'),
      conditional: secondEdition('Refunds', 'Once adopted, this policy will replace the first one.'),
      unsigned: secondEdition('Refunds', 'Approved by: pending'),
      footer: { 'refunds-v1.md': OLD, 'refunds-v2.md': `${NEW}\nProvisional, not for distribution` },
      snapshot: secondEdition('Refunds', '', 'version: 2.0.0-SNAPSHOT'),
      futureField: secondEdition('Refunds', '', 'effective_date: 2099-01-01'),
      futureLine: secondEdition('Refunds', 'These rules take effect on 1 January 2099.'),
    };
    expectDoubts(cases, /not published|not yet in force/);
  });

  it('by a sibling', () => {
    const dated = (date, body, more = '') => page('Refunds', body, `updated: ${date}${more}`);
    const cases = {
      region: { 'uk/refunds.md': dated('2021-01-01', OLD), 'us/refunds.md': dated('2022-01-01', NEW) },
      oneRegion: titled('Refunds', 'archive/refunds.md', 'canada/refunds.md'),
      customer: titled('Contract', '2021/acme/contract.md', '2023/globex/contract.md'),
      customerFile: titled('Contract', 'acme-v1.md', 'globex-v2.md'),
      product: { 'manual-v1.md': page('Oven 4300 manual', OLD), 'manual-v2.md': page('Oven 4600 manual', NEW) },
      field: { 'refunds.md': dated('2021-01-01', OLD, '\nmodel: A'), 'refunds (1).md': dated('2022-01-01', NEW, '\nmodel: B') },
      model: { 'engine-v6.md': page('V6 engine', OLD), 'engine-v8.md': page('V8 engine', NEW) },
      modelLikeAYear: { 'pump-2000.md': page('Pump 2000 manual', OLD), 'pump-2020.md': page('Pump 2020 manual', NEW) },
      modelYear: {
        '2019/car.md': page("2019 Tourer owner's manual", OLD),
        '2022/car.md': page("2022 Tourer owner's manual", NEW),
      },
      biggerModel: { 'manual-v1.md': page('Kettle manual', OLD), 'manual-v2.md': page('Kettle Pro manual', NEW) },
      amendment: secondEdition('Refunds: amendment', ''),
      locale: {
        'refunds.md': dated('2021-01-01', OLD, '\nlocale: en-GB'),
        'refunds (1).md': dated('2022-01-01', NEW, '\nlocale: en-US'),
      },
      namedInside: { 'terms-v1.md': `Customer: Acme Ltd\n\n${OLD}`, 'terms-v2.md': `Customer: Globex Ltd\n\n${NEW}` },
      otherParty: {
        'lease-v1.md': `This lease is made between Oak Ltd and Elm Ltd.\n\n${OLD}`,
        'lease-v2.md': `This lease is made between Oak Ltd and Ash Ltd.\n\n${NEW}`,
      },
      place: { 'york-2021.md': page('York office', OLD), 'new-york-2022.md': page('New York office', NEW) },
    };
    expectDoubts(cases, /different things/);
  });

  it('by a text that does not carry it on', () => {
    const [doors, ramps] = ['Doors must be 90 cm wide.', 'Ramps rise by 6 percent at most.'];
    const long = `${OLD}\n${doors}\n\n${ramps}\n\nShipping is free.\n\nVouchers never expire.\n\nAsk at the desk.`;
    const cases = {
      placeholder: { 'refunds-v1.md': page('Refunds', OLD), 'refunds-v2.md': page('Refunds', 'TODO') },
      excerpt: { 'refunds-v1.md': page('Refunds', long), 'refunds-v2.md': page('Refunds', 'Refunds are paid within 30 days.') },
      sections: { 'spec/3.1.md': doors, 'spec/3.2.md': ramps },
      topic: { 'backup/overview.md': page('Overview', doors), 'overview.md': page('Overview', ramps) },
    };
    expectDoubts(cases, /little in common|much shorter/);
  });

  it('where the evidence disagrees', () => {
    const cases = {
      final: {
        'leave_FINAL.md': page('Leave', OLD, 'updated: 2021-03-01'),
        'leave.md': page('Leave', NEW, 'updated: 2024-05-01'),
      },
      numberAndDate: titled('Refunds', 'refunds-v2-2024.md', 'refunds-v3-2021.md'),
      archivedLater: titled('Refunds', 'refunds-v2.md', 'archive/refunds-v3.md'),
      inText: { 'refunds-v1.md': `Last updated: 3 May 2024\n\n${OLD}`, 'refunds-v2.md': `Last updated: 3 May 2020\n\n${NEW}` },
    };
    expectDoubts(cases, /the evidence disagrees: .* < .*, but .* < /);
  });

  it('where only a word or a date speaks for it', () => {
    const cases = {
      final: titled('Refunds', 'refunds.md', 'refunds_FINAL.md'),
      readings: { 'tank-2024-03-01.md': 'Level: 40 litres', 'tank-2024-03-02.md': 'Level: 35 litres' },
      balances: {
        'account-2024-01.md': 'Your closing balance is 30 euros. You must pay within 14 days.',
        'account-2024-02.md': 'Your closing balance is 45 euros. You must pay within 14 days.',
      },
      weekly: titled('Canteen', 'canteen-2024-03-29.md', 'canteen-2024-04-05.md'),
      quarterly: titled('Sales goals', 'goals-2024-q1.md', 'goals-2024-q2.md'),
      taxYears: {
        'tax-guide-2022.md': 'For 2022 you may deduct up to 30 euros.',
        'tax-guide-2023.md': 'For 2023 you may deduct up to 45 euros.',
      },
      archivedInvoice: titled('Invoice', 'archive/invoice.md', 'invoice.md'),
    };
    expectDoubts(cases, /does not prove|may be records/);
  });

  it('by a name that only starts like a mark', () => {
    const cases = { town: titled('Opening hours', 'old-town.md', 'town.md'), hire: titled('', 'hire.md', 'new-hire.md') };
    expect(auditCases(cases).replaced).toEqual({ town: [], hire: [] });
  });
});

describe('records of a series', () => {
  const due = (amount) => `The total amount due for this service is ${amount} euros.\n`;

  it('replace nothing, and do not conflict', () => {
    const pressure = (bar) => `The pressure in the main boiler was ${bar} bar at noon.\n`;
    const { conflicts, replacements } = workspace({
      'bills/acme-1043.md': page('Invoice A-1043', due(1180)),
      'bills/acme-2291.md': page('Invoice A-2291', due(1320)),
      'archive/2022/boiler.md': page('Boiler inspection', pressure(4)),
      '2023/boiler.md': page('Boiler inspection', pressure(5)),
      'support-2024-03-01.md': 'The night shift closed 12 tickets in the queue.',
      'support-2024-03-08.md': 'The night shift closed 15 tickets in the queue.',
      'board-march.md': page('Minutes of the policy committee, March', 'The reserve fund stands at 4,000 euros today.'),
      'board-april.md': page('Minutes of the policy committee, April', 'The reserve fund stands at 4,500 euros today.'),
      'budget-2022.md': page('Budget 2022', 'The marketing team may spend up to 14,000 euros on events.'),
      'budget-2023.md': page('Budget 2023', 'The marketing team may spend up to 30,000 euros on events.'),
      'tests-v1.2.md': page('Test report for 1.2', 'The whole suite takes 14 minutes on the build server.'),
      'tests-v1.3.md': page('Test report for 1.3', 'The whole suite takes 30 minutes on the build server.'),
      'jahresbericht-2022.md': 'Der Verein hat zum Jahresende 120 zahlende Mitglieder.',
      'jahresbericht-2023.md': 'Der Verein hat zum Jahresende 135 zahlende Mitglieder.',
    }).audit('.');
    expect({ conflicts, replacements }).toEqual({ conflicts: [], replacements: [] });
  });

  it.each([
    ['expense-reports-2023.md', 'Expense reports', 'expense-reports-2024.md', 'Expense reports'],
    ['ec2-budget.md', 'EC2 budget', 's3-budget.md', 'S3 budget'],
  ])('are not the rules that %s gives for them', (first, firstTitle, second, secondTitle) => {
    const { conflicts, possible } = workspace({ [first]: page(firstTitle, OLD), [second]: page(secondTitle, NEW) }).audit(
      '.',
      '--all',
    );
    expect([...conflicts, ...possible]).toHaveLength(1);
  });

  it('still conflict with a document outside the series', () => {
    const rule = (days) => `Refunds are paid within ${days} days of the return.\n`;
    const files = { 'a-minutes-2024-01.md': rule(14), 'a-minutes-2024-02.md': rule(30), 'terms.md': rule(14) };
    expect(workspace(files).audit('.').conflicts).toHaveLength(1);
  });
});
