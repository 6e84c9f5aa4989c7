import { type FlowLine, greatest, isSameSize, type Line, runsOf, stretches, widthOf } from './geometry.js';
import { breaksInCode, isCode, leadingOf, type Style, WIDEST_LEADING } from './style.js';
import {
  BULLET,
  CAPTION,
  countWords,
  endsSentence,
  HAS_UNSPACED,
  LEADING_SIGN,
  leavesRoom,
  ORDINAL,
  SECTION_NUMBER,
  startsLowerCase,
} from './wording.js';

/** No sentence ends like this. */
const OPEN_END =
  /(?:[,，、(]|\S-|(?:^| )(?:the|an?|of|to|for|and|or|in|at|by|with|than|from|is|are|be|not|der|die|das|und|von|de|la))$/u;
const FIELD_NAME = /^\p{Lu}[^:.,]{0,40}: /u;
/** The share of a line that may stay empty in ragged text, beyond what the next word explains. */
const RAGGEDNESS = 0.15;

export function toParagraphs(lines: FlowLine[], style: Style): FlowLine[][] {
  return stretches(lines, (_, line, paragraph) => continues(paragraph, line, style));
}

/** The bullet or number in front of a list item. Word's second-level bullet is the letter o in another font. */
export function listMarkOf(line: Line): { length: number; ordinal?: string } | undefined {
  const ordinal = ORDINAL.exec(line.text);
  if (ordinal) return { length: ordinal[0].length, ordinal: ordinal[1] };
  const bullet = BULLET.exec(line.text);
  if (bullet) return { length: bullet[0].length };
  if (LEADING_SIGN.test(line.text)) return { length: 0 };
  const [first] = line.pieces[0].runs;
  return first.text === 'o' && first.font !== line.font && line.text.startsWith('o ') ? { length: 2 } : undefined;
}

function continues(paragraph: FlowLine[], line: FlowLine, style: Style): boolean {
  const above = paragraph[paragraph.length - 1];
  const leading = line.region === above.region ? (line.y - above.y) / line.size : 0;
  if (isCode(paragraph[0], style) && isCode(above, style)) return isCode(line, style) && leading < 2.7;

  if (line.region !== above.region && CAPTION.test(line.text)) return false;

  const margin = marginOf(paragraph, line);
  const isFull = !leavesRoom(above, line, margin);
  const isNearlyFull = !leavesRoom(above, line, margin - RAGGEDNESS * (margin - above.x));
  const isInName = breaksInCode(above, line, style);
  const isOpen = isInName || !endsSentence(above.text);
  const goesOn = isOpen && (isInName || startsLowerCase(line.text) || OPEN_END.test(above.text.slice(-8)));
  const surelyWraps = goesOn && isNearlyFull;

  if (
    leading >
    (surelyWraps && paragraph.length === 1 ? WIDEST_LEADING : widestLeading(paragraph, line, style) + (surelyWraps ? 0.4 : 0))
  )
    return false;
  if (!sharesFont(above, line) && !(isOpen && isFull && isCode(line, style)) && !surelyWraps) return false;
  if (!sharesSize(above, line) && !(surelyWraps && Math.abs(above.size - line.size) < 0.2 * line.size)) return false;
  if (startsItem(paragraph, line, isOpen && (isNearlyFull || goesOn))) return false;
  if (goesOn) return isNearlyFull || countWords(above.text) > 3 || /[-,]$/.test(above.text);
  if (changesIndent(paragraph, line) && !(isOpen && isFull)) return false;
  if (FIELD_NAME.test(line.text) && FIELD_NAME.test(above.text)) return false;
  if (isOpen) return isNearlyFull || (/^\d[\d.,]* ?\p{Ll}/u.test(line.text) && countWords(above.text) > 4);
  if (startsLowerCase(line.text) && !above.text.endsWith(':')) return isNearlyFull;
  return style.isSpaced && leading > 0 ? isNearlyFull : isFull;
}

/** A paragraph's own lines know best. A superscript may push its line down. */
function widestLeading(paragraph: FlowLine[], line: FlowLine, style: Style): number {
  const [first, second] = paragraph.slice(-2);
  const usual = leadingOf(line, style.leading);
  const own = second?.region === first.region ? (second.y - first.y) / line.size : usual;
  const hasScript = [second ?? first, line].flatMap(runsOf).some((run) => run.script);
  return own + (hasScript ? 0.45 : 0.2);
}

/** A quotation or a box wraps short of the page's margin, which its own lines show. */
function marginOf(paragraph: FlowLine[], line: FlowLine): number {
  const { region } = paragraph[paragraph.length - 1];
  const own = [...paragraph.slice(-4), line].filter((each) => each.region === region);
  const reach = greatest(own, (each) => each.right);
  return own.length > 2 ? reach : Math.max(region.right, reach);
}

/** Chinese and Japanese are spread over many fonts that look the same. */
function sharesFont(above: FlowLine, line: FlowLine): boolean {
  if (HAS_UNSPACED.test(above.text) && HAS_UNSPACED.test(line.text)) return true;
  const fonts = new Set(runsOf(above).map((run) => run.font));
  return runsOf(line).some((run) => fonts.has(run.font));
}

/** Inline code is often smaller than the words around it, and can fill most of a line. */
function sharesSize(above: FlowLine, line: FlowLine): boolean {
  const hasSizeOf = (a: FlowLine, b: FlowLine): boolean => runsOf(a).some((run) => run.font === b.font && isSameSize(run, b));
  return isSameSize(above, line) || hasSizeOf(above, line) || hasSizeOf(line, above);
}

/** A sentence can wrap just before "40." or a dash, which then is no list mark. */
function startsItem([first]: FlowLine[], line: FlowLine, isMidSentence: boolean): boolean {
  const isNumberedClause = SECTION_NUMBER.exec(line.text)?.[1].includes('.');
  if (!listMarkOf(line) && !isNumberedClause) return false;
  if (!isMidSentence || line.pieces.length > 1 || !/^[-–—(\w]/.test(line.text)) return true;
  const hasSibling = isNumberedClause ? SECTION_NUMBER.test(first.text) : listMarkOf(first) !== undefined;
  return hasSibling && line.x - line.region.left < first.x - first.region.left + 0.5 * line.size;
}

function changesIndent(paragraph: FlowLine[], line: FlowLine): boolean {
  const above = paragraph[paragraph.length - 1];
  const shift = (line.x - line.region.left - (above.x - above.region.left)) / line.size;
  const isCentred = Math.abs(line.x + widthOf(line) / 2 - (above.x + widthOf(above) / 2)) < 1;
  if (paragraph.length > 1) return Math.abs(shift) > 0.5 && !isCentred;
  // A first line may be indented or may hang, but an item's text never returns to the left of its mark.
  return listMarkOf(above) !== undefined && shift < 0.5;
}
