import type { Decided } from '../../model/decisions.js';
import type { Finding, Side, Source } from '../../model/findings.js';
import { sideExcerpt } from '../marked-text.js';
import type { Status } from '../options.js';
import {
  changePhrase,
  counted,
  decidedPhrase,
  figure,
  kindsOf,
  placePhrase,
  recurrencePhrase,
  shortId,
  supersededPhrase,
  surenessPhrase,
} from '../phrases.js';
import { plainText } from '../terminal-text.js';
import { clip, columnsOf } from './columns.js';
import type { Screen } from './screen.js';

const SIDES_SHOWN = 8;
const SOURCES_SHOWN = 6;
const STATEMENT_LENGTH = 260;

/** One finding as lines without line ends: its headline, then each side with its sources. */
export function* findingBlock(finding: Finding, screen: Screen, status?: Status, decided?: Decided): Iterable<string> {
  const show = `dedup show ${shortId(finding.id)}`;
  yield headline(finding, screen, status);
  if (decided) yield* screen.paragraph(decidedPhrase(decided), 4, screen.paint.cyan, 2);
  if ('relation' in finding && finding.relation === 'version' && !finding.orderedBy) {
    yield* screen.paragraph('Between versions, of which none is marked as replaced.', 4, screen.paint.dim);
  }
  let context: string | undefined;
  for (const side of finding.sides.slice(0, SIDES_SHOWN)) {
    if (finding.verdict === 'quotation' && side === finding.sides[1]) yield screen.line('is contained in', 2, screen.paint.dim);
    if (side.context && side.context !== context) yield screen.line(`[${side.context}]`, 4, screen.paint.dim);
    context = side.context;
    yield* screen.marked(sideExcerpt(side, finding.sides, STATEMENT_LENGTH), 4, changeStyle(finding, side, screen));
    const sources = side.sources.slice(0, SOURCES_SHOWN);
    for (const source of sources) yield* sourceLines(source, screen);
    const unlisted = side.sourceCount - sources.length;
    if (unlisted > 0) yield* screen.advice(`and ${counted(unlisted, 'more place')}:`, show, 6);
  }
  const unlisted = finding.sides.length - SIDES_SHOWN;
  if (unlisted > 0) yield* screen.advice(`and ${counted(unlisted, 'more side')}:`, show, 4);
}

/** The other places of one change, each with its own id and the words of its last side. */
export function* recurrenceLines(others: Finding[], screen: Screen, limit = others.length): Iterable<string> {
  if (others.length === 0) return;
  yield* screen.paragraph(recurrencePhrase(others.length), 4);
  for (const finding of others.slice(0, limit)) {
    const side = finding.sides[finding.sides.length - 1];
    yield* screen.marked(sideExcerpt(side, finding.sides, screen.width - 12), 6, changeStyle(finding, side, screen));
    yield* screen.paragraph(`${placePhrase(side.sources[0], screen.folder)} · ${shortId(finding.id)}`, 8, screen.paint.dim);
  }
  const unlisted = others.length - limit;
  if (unlisted > 0) yield* screen.advice(`and ${figure(unlisted)} more:`, `dedup show ${shortId(others[limit].id)}`, 6);
}

/** Red for what is superseded and green for what replaced it. Yellow takes no side. */
export function changeStyle(finding: Finding, side: Side, { paint }: Screen): (text: string) => string {
  if (side.superseded) return paint.bold.underline.red;
  return finding.sides.some((other) => other.superseded) ? paint.bold.underline.green : paint.bold.underline.yellow;
}

export function headline(finding: Finding, { width, paint }: Screen, status?: Status): string {
  const id = [surenessPhrase(finding), shortId(finding.id)].filter(Boolean).join('  ');
  const room = width - id.length - 4;
  const kinds = clip(`${status ? `${status} · ` : ''}${kindsOf(finding).join(', ')}`, room);
  const change = room - kinds.length > 4 ? clip(plainText(changePhrase(finding)), room - kinds.length - 2) : '';
  const gap = ' '.repeat(Math.max(room - kinds.length - columnsOf(change), 0));
  return `  ${paint.magenta(kinds)}  ${paint.bold(change)}${gap}${paint.dim(id)}`;
}

/** The place and the note stay whole. The heading takes the room that is left, from its innermost part outwards. */
function sourceLines(source: Source, screen: Screen): string[] {
  const { dim, yellow } = screen.paint;
  const place = plainText(placePhrase(source, screen.folder));
  const note = plainText(supersededPhrase(source) ?? '');
  const room = screen.width - 6 - columnsOf(place);
  const roomBesideNote = room - columnsOf(` · ${note}`);
  const heading = source.heading === undefined ? '' : plainText(source.heading);
  if (note && roomBesideNote >= (heading ? Math.min(columnsOf(heading) + 2, 24) : 0)) {
    return [`${screen.line(place + headingWithin(heading, roomBesideNote), 6, dim)}${dim(' · ')}${yellow(note)}`];
  }
  return [...screen.paragraph(place + headingWithin(heading, room), 6, dim), ...screen.paragraph(note, 8, yellow)];
}

function headingWithin(heading: string, room: number): string {
  if (heading === '' || room < Math.min(columnsOf(heading) + 2, 12)) return '';
  const path = heading.split(' > ');
  while (path.length > 1 && columnsOf(path.join(' > ')) + 2 > room) path.shift();
  return `, ${clip(path.join(' > '), room - 2)}`;
}
