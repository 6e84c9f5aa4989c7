import type { Finding } from '../../model/findings.js';
import { compareText } from '../../text/order.js';
import { figure } from '../phrases.js';
import type { Recurring } from '../recurrences.js';
import type { Selection } from '../selection.js';
import { changeMarkdown } from './finding-markdown.js';
import { markdownText } from './markdown-text.js';

/** A section for each owner, to paste into a ticket. A conflict between two owners' documents stands under both. */
export function* findingsByOwner(selection: Selection, changes: Recurring<Finding>[]): Iterable<string> {
  const owned = new Map<string, Recurring<Finding>[]>();
  const unowned: Recurring<Finding>[] = [];
  for (const change of changes) {
    const owners = new Set(change.flatMap((finding) => selection.ownersOf(finding)).filter(selection.isWantedOwner));
    if (owners.size === 0) unowned.push(change);
    for (const owner of owners) if (!owned.get(owner)?.push(change)) owned.set(owner, [change]);
  }
  const sections = [...owned].sort(([a], [b]) => compareText(a.toLowerCase(), b.toLowerCase()));
  if (unowned.length > 0) sections.push(['No owner', unowned]);
  for (const [owner, theirs] of sections) {
    yield `## ${markdownText(owner)} (${figure(theirs.flat().length)})\n\n`;
    for (const change of theirs) yield changeMarkdown(change, selection);
  }
}
