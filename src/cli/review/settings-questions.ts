import { confirmedNames } from '../../merge/names.js';
import type { NameProposal } from '../../merge/proposed-names.js';
import { CONFIG_FILE } from '../../model/settings.js';
import { namesPhrase, withNames } from '../../report/name-proposals.js';
import { counted } from '../../report/phrases.js';
import { Selection } from '../../report/selection.js';
import { plainText } from '../../report/terminal-text.js';
import { type ReportFlags, reportOptions } from '../print-report.js';
import { withSavedAudit } from '../saved-audit.js';
import { resolveSettings } from '../settings.js';
import { setInConfig } from './edit-config.js';
import { askKey, currentScreen, type Keys, printLines, say } from './terminal.js';
import { type UnorderedVersions, unorderedVersions } from './unordered-versions.js';

type Answer = 'written' | 'skipped' | 'quit';

/** Asks what only a person knows, and writes the answers into the config. What it already says is not asked again. */
export async function askAboutSettings(flags: ReportFlags & { settings?: boolean }): Promise<void> {
  const { names, versions } = await resolveSettings(flags);
  const namesOf = confirmedNames(names);
  const isConfirmed = ({ names: proposed, documents }: NameProposal): boolean =>
    documents.every((document) => proposed.every((name) => namesOf(document).includes(name)));

  const questions: (() => Promise<Answer>)[] = [];
  await withSavedAudit(flags, async (audit) => {
    const selection = new Selection(audit, reportOptions(flags));
    for (const unordered of unorderedVersions(selection, versions)) questions.push(() => askOrder(unordered, flags));
    for (const proposal of selection.proposedNames()) if (!isConfirmed(proposal)) questions.push(() => askNames(proposal, flags));
  });
  if (questions.length === 0 && flags.settings) say('There is nothing to ask about names or versions.');

  const answers: Answer[] = [];
  for (const ask of questions) if (!answers.includes('quit')) answers.push(await ask());
  if (answers.includes('written')) say(`Wrote ${flags.config ?? CONFIG_FILE}. Run the audit again for it to take effect.`);
}

async function askOrder({ paths, why, pages }: UnorderedVersions, flags: ReportFlags): Promise<Answer> {
  const screen = currentScreen();
  printLines([
    ...screen.title('If these are versions of one another, which is in force? The others will be marked as replaced.'),
    ...paths.flatMap((path) => screen.paragraph(path, 2, screen.paint.cyan, 2)),
    ...(pages ? screen.paragraph(`They have ${counted(pages.length, 'page')} in common, such as ${pages[0]}.`, 2) : []),
    ...screen.paragraph(`Why it asks: ${why}.`, 2, screen.paint.dim),
  ]);
  const oldestFirst: string[] = [];
  let left = paths;
  while (left.length > 1) {
    const rank = oldestFirst.length === 0 ? 'is in force' : 'came before it';
    const keys: Keys = left.map((path) => [`${paths.indexOf(path) + 1}`, `${plainText(path)} ${rank}`]);
    const key = await askKey([...keys, ['s', 'skip']]);
    if (key === 'q' || key === 's') return key === 'q' ? 'quit' : 'skipped';
    oldestFirst.unshift(paths[Number(key) - 1]);
    left = left.filter((path) => path !== oldestFirst[0]);
  }
  const { versions } = await resolveSettings(flags);
  setInConfig(flags.config ?? CONFIG_FILE, 'versions', [...versions, [...left, ...oldestFirst]]);
  return 'written';
}

async function askNames(proposal: NameProposal, flags: ReportFlags): Promise<Answer> {
  const screen = currentScreen();
  printLines([
    ...screen.title('Are these models of one product, so that one text may stand for all?'),
    ...screen.paragraph(`${namesPhrase(proposal)}, such as`, 2, screen.paint.cyan, 2),
    ...proposal.example.flatMap((text) => screen.paragraph(text, 4, screen.paint.dim, 2)),
  ]);
  const key = await askKey([
    ['y', 'yes, they may merge'],
    ['n', 'no'],
  ]);
  if (key !== 'y') return key === 'q' ? 'quit' : 'skipped';
  setInConfig(flags.config ?? CONFIG_FILE, 'names', withNames(proposal, (await resolveSettings(flags)).names));
  return 'written';
}
