import { expect, test } from 'vitest';
import { workspace } from '../support/workspace.js';

const STANDING = {
  'welcome.md': '# Welcome\n\nWe are glad that you joined the boatyard.\n\nYour mentor will show you round the sheds.\n',
  'safety.md': '# Safety\n\nWear a life jacket on every pontoon.\n\nReport frayed ropes to the foreman.\n',
  'tools.md': '# Tools\n\nSign for each power tool at the hatch.\n\nReturn chisels to the rack sharp.\n',
};
const LEAVE = '## Leave\n\nBook holidays through the office calendar.\n\nTell the foreman early if you are ill.\n\n';
const travel = (rule) =>
  `Take the train wherever there is one.\n\nKeep the receipts for every fare.\n\n${rule}\n\nShare a van when several of you go to a boat show.\n`;

function conflictsAfterSplit(before, after) {
  const snapshot = (year, files) => Object.entries({ ...STANDING, ...files }).map(([name, text]) => [`${year}/${name}`, text]);
  const files = [
    ...snapshot(2023, { 'staff.md': `# Staff\n\n${LEAVE}## Travel\n\n${travel(before)}` }),
    ...snapshot(2026, { 'staff.md': `# Staff\n\n${LEAVE}`, 'away/trips.md': `# Travel\n\n${travel(after)}` }),
  ];
  const { conflicts } = workspace(Object.fromEntries(files)).audit('.');
  return conflicts.map(({ sides }) => sides.map(({ text }) => text).sort());
}

test('a reworded change is found in a passage that was split off into a page of its own', () => {
  const rules = ['Taxi fares are not repaid inside the town.', 'Taxi rides to customers and suppliers are repaid.'];
  expect(conflictsAfterSplit(...rules)).toEqual([rules]);
});

test('a passage that only moved and was reworded is no conflict', () => {
  expect(conflictsAfterSplit('Taxi fares are not repaid inside the town.', 'Taxi rides in town are never repaid.')).toEqual([]);
});
