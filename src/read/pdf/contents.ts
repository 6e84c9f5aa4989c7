import { type FlowLine, shareOf, stretches } from './geometry.js';
import type { Removals } from './removals.js';

interface Entry {
  index: number;
  title: string;
  /** 0 for a Roman number. */
  page: number;
  hasLeader: boolean;
}

const CONTENTS_HEADING =
  /^(?:(?:table of )?contents?|list of (?:figures|tables)|inhalt(?:sverzeichnis)?|sommaire|table des matières|[íi]ndice|contenidos?|sumário|目 ?[次录錄])$/i;
const PAGE_AT_END = /(?<![\p{L}\d])(?:\d{1,4}|[ivx]{1,6})$/u;
const LEADER_CHARACTERS = '.·…_ ';
/** A long title wraps, and a part's title may have no page number. */
const MOST_LINES_BETWEEN = { any: 2, withLeaders: 6 };

const lettersOf = (text: string): string => text.replace(/\P{L}+/gu, '').toLowerCase();

/** Drops tables of contents. "Pressure ..... 10" in a list of ratings is kept, since it names no heading. */
export function withoutContents(lines: FlowLine[], removals: Removals): FlowLine[] {
  const entries = lines.flatMap((line, index) => entryOf(line, index) ?? []);
  const lists = stretches(entries, areInOneList);
  if (lists.length === 0) return lines;
  const listed = new Set(entries.map((entry) => entry.index));
  const titles = new Set(lines.filter((_, index) => !listed.has(index)).map((line) => lettersOf(line.text)));
  const dropped = new Set<FlowLine>();
  for (const list of lists.filter((each) => isContents(each, lines, titles))) {
    const start = list[0].index - (CONTENTS_HEADING.test(lines[list[0].index - 1]?.text ?? '') ? 1 : 0);
    for (const line of lines.slice(start, list[list.length - 1].index + 1)) dropped.add(line);
  }
  // The last line is a better example than the heading.
  for (const line of [...dropped].reverse()) removals.add('contents', line.text.replace(/(?: ?[.·…_]){4,} ?/, ' … '));
  return lines.filter((line) => !dropped.has(line));
}

function areInOneList(above: Entry, below: Entry): boolean {
  const isSure = above.hasLeader && below.hasLeader && below.page >= above.page;
  return below.index - above.index <= MOST_LINES_BETWEEN[isSure ? 'withLeaders' : 'any'] + 1;
}

function entryOf({ text, pieces }: FlowLine, index: number): Entry | undefined {
  const page = PAGE_AT_END.exec(text.slice(-8))?.[0];
  if (!page) return undefined;
  let end = text.length - page.length;
  while (end > 0 && LEADER_CHARACTERS.includes(text[end - 1])) end--;
  const hasLeader = text.slice(end, -page.length).replaceAll(' ', '').replaceAll('…', '...').length >= 3;
  const standsApart = pieces.length > 1 && pieces.length <= 3 && pieces[pieces.length - 1].text === page;
  return hasLeader || standsApart
    ? { index, title: lettersOf(text.slice(0, end)), page: Number(page) || 0, hasLeader }
    : undefined;
}

function isContents(list: Entry[], lines: FlowLine[], titles: Set<string>): boolean {
  const isAnnounced = lines.slice(Math.max(0, list[0].index - 2), list[0].index).some((line) => CONTENTS_HEADING.test(line.text));
  const ascends = shareOf(list, (entry, index) => index === 0 || entry.page >= list[index - 1].page) >= 0.85;
  const hasLeaders = shareOf(list, (entry) => entry.hasLeader) >= 0.5;
  if (isAnnounced && ascends) return true;
  const lastPage = lines[lines.length - 1].page;
  if (list.length < 2 || shareOf(list, (entry) => entry.page <= lastPage) < 0.9) return false;
  const namesHeadings = shareOf(list, (entry) => entry.title !== '' && titles.has(entry.title)) >= 0.6;
  // An index doesn't ascend, but is long.
  return hasLeaders ? list.length >= 20 || (ascends && namesHeadings) : list.length >= 4 && ascends && namesHeadings;
}
