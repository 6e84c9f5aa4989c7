import { expect, test } from 'vitest';
import { BASELINE, vent } from './support.js';
import { decisionsIn, threeConflicts } from './three-conflicts.js';

test('decisions show in every report, pass the check, and outlast accept --all', () => {
  const { output, report, ids, baseline, run } = threeConflicts();
  expect(output('accept', ids.refund, '--as', 'to-fix', '--reason', 'ask legal')).toContain('Recorded 1 conflict to fix.');
  expect(output('accept', ids.vent, '--as', 'false-alarm')).toContain('Dismissed 1 false alarm.');
  expect(output('accept', '--all', '--reason', 'the rest')).toContain('Accepted 1 conflict.');
  expect(baseline().formatVersion).toBe(2);

  const json = report();
  const expected = { [ids.refund]: 'to-fix ask legal', [ids.vent]: 'false-alarm', [ids.deposit]: 'intended the rest' };
  expect(decisionsIn(json)).toEqual(expected);
  expect(json).toMatchObject({ summary: { conflicts: 2 }, explained: [{ id: ids.vent, reason: 'dismissed' }] });
  expect(output('report')).toMatch(/1 intended, 1 to fix\..*Decided: to fix \(ask legal\).*1 explained \(1 dismissed\)/s);
  expect(output('report', '--format=csv', '--kind=dismissed')).toMatch(/,explained,dismissed,.*,false-alarm,/);
  expect(output('show', ids.vent)).toMatch(/^explained .*dismissed.*Decided: false alarm.*--undo/s);
  const checked = run('check', 'docs', '--format=json', '--all');
  expect([checked.status, decisionsIn(JSON.parse(checked.stdout))]).toEqual([0, expected]);

  expect(output('accept', ids.vent, ids.refund, '--undo')).toContain('Took back the decision on 2 conflicts.');
  expect(baseline()).toMatchObject({ formatVersion: 1, conflicts: [{ reason: 'the rest' }] });
});

test('a false alarm lapses when a value changes, and accept --all does not renew it', () => {
  const { output, read, write, ids, check, report } = threeConflicts();
  output('accept', '--all', '--as', 'false-alarm');
  write('docs/v2/kiln.md', read('docs/v2/kiln.md').replace(vent('forty'), vent('ten')));
  expect(check()).toEqual([1, 'new']);
  output('accept', '--all');
  const { conflicts, explained } = report();
  expect(conflicts.map(({ decision }) => decision)).toEqual(['intended']);
  expect(explained.map(({ id }) => id).sort()).toEqual([ids.refund, ids.deposit].sort());
});

test('marks from a page leave alone what was decided since, and what is gone', () => {
  const { output, run, write, ids, report } = threeConflicts();
  output('accept', ids.refund, ids.deposit, '--as=to-fix', '--baseline=team.json');
  const marks = [
    { id: ids.vent, decision: 'false-alarm', reason: 'two kilns' },
    { id: ids.refund, decision: 'intended' },
    { id: ids.deposit, decision: 'undecided', replaces: { decision: 'to-fix' } },
    { id: 'f'.repeat(16), decision: 'intended' },
  ];
  write('marks.json', JSON.stringify({ formatVersion: 1, marks }));
  const { status, stderr } = run('accept', '--from=marks.json', '--baseline=team.json');
  expect(status).toBe(0);
  expect(stderr).toMatch(new RegExp(`no longer has the conflict: ffffffff\n.*changed since .*: ${ids.refund.slice(0, 8)}\n$`));
  expect(decisionsIn(report('--baseline=team.json'))).toEqual({
    [ids.vent]: 'false-alarm two kilns',
    [ids.refund]: 'to-fix',
    [ids.deposit]: '',
  });

  write('other.json', JSON.stringify({ formatVersion: 1, marks: marks.slice(3) }));
  expect(run('accept', '--from=other.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('none of the conflicts'),
  });
  expect(run('accept', '--from=team.json')).toMatchObject({ status: 2, stderr: expect.stringContaining('not a file of marks') });
});

test("show suggests the audit's own baseline, and accept warns of another", () => {
  const { output, run, shell, ids, report } = threeConflicts({}, '--baseline', 'our team.json');
  expect(shell(/dedup accept .*to-fix/.exec(output('show', ids.vent))[0])).toMatchObject({ status: 0, stderr: '' });
  expect(decisionsIn(report())[ids.vent]).toBe('to-fix');
  expect(run('accept', ids.vent, '--undo')).toMatchObject({
    stdout: expect.stringContaining('decision on 0 conflicts'),
    stderr: expect.stringContaining('was run with --baseline our team.json'),
  });
});

test('a baseline that cannot be read costs a report only its decisions', () => {
  const { write, run } = threeConflicts();
  write(BASELINE, '<<<<<<< ours\n');
  expect(run('report')).toMatchObject({ status: 0, stderr: expect.stringMatching(/No decisions are shown.*merge conflict/) });
});

test('owners come from the metadata and CODEOWNERS, and group what is left to fix', () => {
  const { output, run, ids, report } = threeConflicts();
  expect(report('--owner', 'kilns').conflicts.map(({ id }) => id)).toEqual([ids.vent]);
  expect(run('report', '--owner', 'nobody').stderr).toContain('The owners are @studio/kilns, @support, Finance.');
  output('accept', ids.refund, ids.deposit, '--as', 'to-fix');
  const headings = (...flags) =>
    output('report', '--decision=to-fix', '--format=markdown', ...flags)
      .replaceAll('&#8288;', '')
      .match(/^## .*|`\w{8}`/gm);
  const [refunds, deposits] = [ids.refund, ids.deposit].map((id) => `\`${id.slice(0, 8)}\``);
  expect(headings()).toEqual(['## @support (1)', refunds, '## Finance (1)', refunds, '## No owner (1)', deposits]);
  expect(headings('--owner', 'finance')).toEqual(['## Finance (1)', refunds]);
});
