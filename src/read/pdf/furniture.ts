import { groupBy, isSameSize, type Line, type Sheet, stretches } from './geometry.js';
import { maskDigits, type Removals } from './removals.js';
import { countWords, endsSentence } from './wording.js';

type Edge = 'header' | 'footer';

/** A line near the top or the bottom of a page. */
interface EdgeLine {
  line: Line;
  sheet: Sheet;
  /** From the edge of the paper, in points. */
  depth: number;
  /** From the next line towards the middle of the page. */
  gap: number;
  next?: Line;
}

const MOST_LINES = 4;
// Shares of the page's height.
const EDGE_ZONE = 0.2;
const MARGIN_ZONE = 0.075;
/** Left and right pages may have different headers, and a chapter's first page none. */
const NEARBY_PAGES = 4;

const PAGE_WORD = '(?:page|pg\\.?|p\\.|seite|página|pagina|sheet)';
const OUT_OF = ' ?(?:of|von|sur|de|di|van|/) ?\\d+';
const PAGE_LABEL = `(?:${PAGE_WORD} ?\\d+(?:${OUT_OF})?|第 ?\\d+ ?[页頁](?:.{0,3}共 ?\\d+ ?[页頁])?|\\d+ ?ページ)`;
const NAMES_PAGE = new RegExp(`(?:^|[-–—|·•] )${PAGE_LABEL}(?:$| [-–—|·•])`, 'i');
const COUNTS_PAGES = new RegExp(`\\b${PAGE_WORD} ?\\d+${OUT_OF}$`, 'i');
const ONLY_NUMBER = new RegExp(`^[-–—[(]? ?(?:${PAGE_LABEL}|\\d{1,4}(?:${OUT_OF})?|[ivx]{1,6}) ?[-–—\\])]?$`, 'i');

const CONTINUATION_NOTE =
  /^(?:Table [\d.]+ (?:[-–] )?)?(?:\(continued\)|\(?continue[sd] (?:on|from) (?:the )?(?:next|previous) page\)?)$/i;

/** Takes running headers, footers and page numbers out of the sheets. */
export function removeFurniture(sheets: Sheet[], bodySize: number, removals: Removals): void {
  const pageCount = new Set(sheets.map((sheet) => sheet.page)).size;
  for (const edge of ['header', 'footer'] as const) {
    const bySheet = sheets.map((sheet) => edgeLines(sheet, edge));
    const running = new Set(slotsOf(bySheet.flat()).flatMap((slot) => runningIn(slot, bodySize, pageCount)));
    const byText = groupBy(bySheet.flat(), ({ line }) => line.text);
    const standsOnce = (line: Line): boolean => (byText.get(line.text)?.length ?? 1) === 1;
    for (const candidates of bySheet) {
      const notes = candidates.filter(({ line }) => CONTINUATION_NOTE.test(line.text));
      const found = [...new Set([...furnitureAmong(candidates, running, standsOnce), ...notes])].map(({ line }) => line);
      for (const line of found) report(line, edge, removals);
      if (found.length > 0) candidates[0].sheet.lines = candidates[0].sheet.lines.filter((line) => !found.includes(line));
    }
  }
}

/** The outermost first. */
function edgeLines(sheet: Sheet, edge: Edge): EdgeLine[] {
  const lines = edge === 'header' ? sheet.lines : sheet.lines.toReversed();
  return lines
    .slice(0, MOST_LINES)
    .map((line, index): EdgeLine => {
      const next = lines[index + 1];
      const gap = next ? Math.abs(next.y - line.y) : sheet.height;
      return { line, sheet, next, gap, depth: edge === 'header' ? line.y : sheet.height - line.y };
    })
    .filter(({ line, depth }, index) => depth < EDGE_ZONE * sheet.height || (index === 0 && COUNTS_PAGES.test(line.text)));
}

/** The lines of all pages that stand at one height. */
function slotsOf(lines: EdgeLine[]): EdgeLine[][] {
  const sorted = lines.toSorted((a, b) => a.depth - b.depth);
  const slots = stretches(sorted, (_, { depth }, [first]) => depth - first.depth < 3);
  return slots.flatMap((slot) => [...groupBy(slot, ({ line }) => Math.round(line.size)).values()]);
}

/** Where most lines of a slot repeat, the rest are running heads too, such as the title of a one-page chapter. */
function runningIn(slot: EdgeLine[], bodySize: number, pageCount: number): EdgeLine[] {
  const possible = slot.filter((each) => !readsAsBody(each, bodySize)).sort((a, b) => a.line.page - b.line.page);
  const repeating = possible.filter(({ line }, index) =>
    possible
      .slice(Math.max(0, index - NEARBY_PAGES), index + NEARBY_PAGES + 1)
      .some((other) => other.line.page !== line.page && repeats(line, other.line, bodySize)),
  );
  const isInMargin = slot[0].depth < MARGIN_ZONE * slot[0].sheet.height;
  const isOften = repeating.length >= (isInMargin ? 2 : Math.min(0.4 * pageCount, 8));
  if (!isOften || repeating.length < 0.5 * slot.length) return possible.filter(namesItsPage);
  return repeating.length >= 3 && slot[0].line.size <= 1.05 * bodySize
    ? possible
    : [...repeating, ...possible.filter(namesItsPage)];
}

/** A sentence in the body's size is content, even on every page, unless it stands well apart in the margin. */
function readsAsBody({ line, depth, gap, sheet }: EdgeLine, bodySize: number): boolean {
  const isSentence =
    endsSentence(line.text) &&
    (countWords(line.text) >= 4 || !/^\p{Lu}/u.test(line.text)) &&
    !/©|copyright|rights reserved/i.test(line.text);
  if (!isSentence || line.size < 0.95 * bodySize || line.pieces.some((piece) => ONLY_NUMBER.test(piece.text))) return false;
  return depth > 0.066 * sheet.height || gap < 2.8 * line.size;
}

/** The same words, with no number changed but the page's. Or other words, beside a page number that keeps step. */
function repeats(line: Line, other: Line, bodySize: number): boolean {
  if (line.text === other.text) return true;
  const keepsStep = (a?: string, b?: string): boolean => Number(b) - Number(a) === other.page - line.page;
  if (ONLY_NUMBER.test(line.text) && ONLY_NUMBER.test(other.text) && !/\d/.test(line.text)) return true;
  // "Step 1" and "Step 2" may well head pages 1 and 2.
  if (line.size > 1.1 * bodySize && !ONLY_NUMBER.test(line.text)) return false;
  if (loneNumbers(line).some((number) => loneNumbers(other).some((otherNumber) => keepsStep(number, otherNumber)))) return true;
  if (maskDigits(line.text) !== maskDigits(other.text) || /^\p{L}+ \d+$/u.test(line.text.replace(NAMES_PAGE, ''))) return false;
  const otherNumbers = other.text.match(/\d+/g) ?? [];
  return (line.text.match(/\d+/g) ?? []).every(
    (number, at) => number === otherNumbers[at] || keepsStep(number, otherNumbers[at]),
  );
}

function loneNumbers({ pieces }: Line): string[] {
  return [pieces[0], pieces[pieces.length - 1]].map((piece) => piece.text).filter((text) => /^\d+$/.test(text));
}

function namesItsPage({ line, depth, sheet }: EdgeLine): boolean {
  if (line.pieces.some((piece) => NAMES_PAGE.test(piece.text)) || COUNTS_PAGES.test(line.text)) return true;
  const { text } = line.pieces[line.pieces.length - 1];
  if (!ONLY_NUMBER.test(text) || (line.pieces.length > 1 && depth > 0.05 * sheet.height)) return false;
  return /^[ivx]+$/.test(text) || Number(/\d+/.exec(text)?.[0]) === line.page;
}

/** Furniture reaches from the edge to a gap, or to text that is each page's own. A table's repeated header row stays. */
function furnitureAmong(candidates: EdgeLine[], running: Set<EdgeLine>, standsOnce: (line: Line) => boolean): EdgeLine[] {
  const firstKept = candidates.findIndex((candidate) => !running.has(candidate));
  const outer = firstKept < 0 ? candidates : candidates.slice(0, firstKept);
  const inner = candidates.slice(outer.length).filter((each) => running.has(each) && NAMES_PAGE.test(each.line.text));
  const endsFurniture = (each: EdgeLine): boolean =>
    standsApart(each) ||
    (each.line.pieces.length === 1 && each.next?.pieces.length === 1 && !standsOnce(each.line) && standsOnce(each.next));
  const found = outer.slice(0, outer.findLastIndex(endsFurniture) + 1);
  return [
    ...found.filter((each, index) => index === 0 || !found.slice(0, index).some(endsMargin) || isFinePrint(each)),
    ...inner,
  ];
}

/** A wide gap parts the margin from the body. What repeats beyond it is the body's own. */
function endsMargin({ line, gap }: EdgeLine): boolean {
  return gap > 2.8 * line.size;
}

function isFinePrint(candidate: EdgeLine): boolean {
  return namesItsPage(candidate) || candidate.depth < MARGIN_ZONE * candidate.sheet.height;
}

function standsApart(candidate: EdgeLine): boolean {
  const { line, next, gap } = candidate;
  if (!next || NAMES_PAGE.test(line.text) || COUNTS_PAGES.test(line.text)) return true;
  const headsTable =
    line.pieces.length > 1 &&
    loneNumbers(line).length === 0 &&
    next.pieces.length > 1 &&
    isSameSize(line, next) &&
    !namesItsPage(candidate);
  if (headsTable) return gap > 3.2 * line.size;
  return gap > (line.size < 0.95 * next.size ? 1.3 : 1.7) * line.size;
}

function report(line: Line, edge: Edge, removals: Removals): void {
  const words = line.pieces.filter((piece) => !ONLY_NUMBER.test(piece.text));
  const number = line.pieces.find((piece) => ONLY_NUMBER.test(piece.text));
  if (number) removals.add('page-number', number.text);
  if (words.length > 0) removals.add(edge, words.map((piece) => piece.text).join(' '));
}
