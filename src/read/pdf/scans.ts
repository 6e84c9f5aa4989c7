import { ILLEGIBLE } from '../ocr/legibility.js';
import { linesOfPrint, type Pixels } from '../ocr/pixels.js';
import { areaOf, dominant, type Line, runsOf, type Sheet } from './geometry.js';

/** Why a page's words can't be taken from the file. */
export type Obstacle = 'scan' | 'fonts' | 'illegible';

// Shares of the page.
const SMALLEST_SCAN = 0.05;
const SMALLEST_PASTED_SCAN = 0.5;
const WHOLE_PAGE = 0.85;
const MARGIN_ZONE = 0.1;
/** A stamp, a note or a caption is shorter. */
const FEWEST_LETTERS_OF_A_PAGE = 300;
/** A longer line of the page's own counts as a line of print when the page is drawn. */
const LONGEST_STAMP = 12;
/** Text that was turned into outlines has about one curved shape a letter. */
const FEWEST_OUTLINES = 60;
const MOST_PAGES_NAMED = 5;

const REASONS: Record<Obstacle, string> = {
  scan: 'a scan or a picture with no text layer; give --ocr to read it',
  fonts: 'the fonts do not say which letters they draw; give --ocr to read it',
  illegible: ILLEGIBLE,
};

/** `sheets` are those of one page, without headers and footers. `render` is slow. */
export async function obstacleOn(sheets: Sheet[], render: () => Promise<Pixels>): Promise<Obstacle | undefined> {
  const [{ marks, width, height }] = sheets;
  const lines = sheets.flatMap((sheet) => sheet.lines);
  if (lines.length > 0 && dominant(lines, isGarbled)) return 'fonts';
  const runs = lines.flatMap(runsOf);
  if (runs.reduce((sum, { text }) => sum + text.length, 0) >= FEWEST_LETTERS_OF_A_PAGE) return undefined;

  const shares = marks.filter((mark) => mark.isPicture).map((mark) => areaOf(mark) / (width * height));
  // Some scanners cut a page into strips.
  const covered = shares.reduce((sum, share) => sum + share, 0);
  const hasOutlines = marks.reduce((sum, { curves = 0 }) => sum + curves, 0) >= FEWEST_OUTLINES;
  const hasTextLayer = runs.some((run) => run.isRecognised);
  const hasBody = sheets.some((sheet) => sheet.lines.some(({ y }) => Math.min(y, sheet.height - y) > MARGIN_ZONE * sheet.height));
  if (lines.length === 0) return covered >= SMALLEST_SCAN || hasOutlines ? 'scan' : undefined;
  if (!hasBody && !hasTextLayer && covered >= WHOLE_PAGE) return 'scan';
  if (covered < WHOLE_PAGE && shares.every((share) => share < SMALLEST_PASTED_SCAN) && !hasOutlines) return undefined;
  // A few words on a large picture may be a title on a photograph, a figure's caption, or a stamp on a scan.
  const ownLines = lines.filter(({ text }) => text.length > LONGEST_STAMP).length;
  // A text layer repeats the lines of its picture, which are counted only roughly.
  const explained = hasTextLayer ? 2 * lines.length + 1 : ownLines;
  return linesOfPrint(await render(), covered >= WHOLE_PAGE ? 'words' : 'prose') > explained ? 'scan' : undefined;
}

/** Names the first obstacle, with all the pages that have one. */
export function unreadReason(obstacles: Map<number, Obstacle>): string {
  const [[, obstacle]] = obstacles;
  const pages = [...obstacles.keys()];
  const more = pages.length > MOST_PAGES_NAMED ? ` and ${pages.length - MOST_PAGES_NAMED} more` : '';
  return `${pages.length > 1 ? 'pages' : 'page'} ${pages.slice(0, MOST_PAGES_NAMED).join(', ')}${more}: ${REASONS[obstacle]}`;
}

function isGarbled({ text }: Line): boolean {
  return text.replace(/[^\ufffd\ue000-\uf8ff]+/g, '').length > text.length / 4;
}
