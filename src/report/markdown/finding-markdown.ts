import type { Decided } from '../../model/decisions.js';
import type { Finding, Side, Source } from '../../model/findings.js';
import { sideExcerpt, startOf } from '../marked-text.js';
import type { Status } from '../options.js';
import {
  changePhrase,
  counted,
  decidedPhrase,
  kindsOf,
  placePhrase,
  recurrencePhrase,
  shortId,
  supersededPhrase,
  surenessPhrase,
} from '../phrases.js';
import type { Recurring } from '../recurrences.js';
import type { Selection } from '../selection.js';
import { markdownText, markedMarkdown } from './markdown-text.js';

const SIDES_SHOWN = 20;
const STATEMENT_LENGTH = 600;
const CONTEXT_LENGTH = 200;

/** One finding under a third-level heading. It ends with an empty line. */
export function findingMarkdown(finding: Finding, status?: Status, decided?: Decided): string {
  const id = shortId(finding.id);
  const change = markdownText(changePhrase(finding));
  const title = [status, kindsOf(finding).join(', ') + (change && `: ${change}`), surenessPhrase(finding), `\`${id}\``]
    .filter(Boolean)
    .join(' · ');
  const lines = finding.sides.slice(0, SIDES_SHOWN).flatMap((side) => sideLines(side, finding.sides, id));
  if (finding.sides.length > SIDES_SHOWN) lines.push(`- ${more(finding.sides.length - SIDES_SHOWN, 'side', id)}`);
  const decision = decided ? `${markdownText(decidedPhrase(decided))}\n\n` : '';
  return `### ${title}\n\n${decision}${lines.join('\n')}\n\n`;
}

export function changeMarkdown([finding, ...others]: Recurring<Finding>, selection: Selection): string {
  return findingMarkdown(finding, selection.statusOf(finding), selection.decidedOf(finding)) + recurrenceMarkdown(others);
}

/** The other places of one change, each with its own id and the words of its last side. */
function recurrenceMarkdown(others: Finding[]): string {
  const items = others.map(({ id, sides }) => {
    const side = sides[sides.length - 1];
    return `- ${markedMarkdown(sideExcerpt(side, sides, CONTEXT_LENGTH))}\n${sourceLine(side.sources[0])} · \`${shortId(id)}\`\n`;
  });
  return others.length === 0 ? '' : `${recurrencePhrase(others.length)}\n\n${items.join('')}\n`;
}

function sideLines(side: Side, sides: Side[], id: string): string[] {
  const { context, sources, sourceCount } = side;
  const lead = context ? `\\[${markdownText(startOf(context, CONTEXT_LENGTH))}\\] ` : '';
  const lines = [`- ${lead}${markedMarkdown(sideExcerpt(side, sides, STATEMENT_LENGTH))}`, ...sources.map(sourceLine)];
  if (sourceCount > sources.length) lines.push(`  - ${more(sourceCount - sources.length, 'place', id)}`);
  return lines;
}

function sourceLine(source: Source): string {
  const place = markdownText([placePhrase(source), source.heading].filter(Boolean).join(', '));
  const note = supersededPhrase(source);
  return `  - ${place}${note ? ` · *${markdownText(note)}*` : ''}`;
}

function more(count: number, noun: string, id: string): string {
  return `and ${counted(count, `more ${noun}`)}: \`dedup show ${id}\``;
}
