import type { TextContent, TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { greatest, groupBy, least, type Run, type Sheet } from './geometry.js';
import { toLines } from './lines.js';
import { toPieces } from './pieces.js';
import type { Removals } from './removals.js';

const QUARTER_TURN = Math.PI / 2;
const WATERMARK_SIZE = 20;
const ORDERS_PER_PAGE = 2 ** 24;
/** Radicals that stand in for the Chinese characters that they look like, and the vertical forms of punctuation. */
const LOOKALIKES = /[\u2f00-\u2fd5\ufe10-\ufe18\ufe35-\ufe44]/g;

export interface PageText {
  page: number;
  /** Left, bottom, right and top. */
  view: number[];
  content: TextContent;
}

interface Drawn {
  item: TextItem;
  vertical: boolean;
  /** The direction of writing, in quarter turns. */
  turns: number;
}

/** The page's own rotation is ignored: what counts is the direction in which the text is written. */
export function toSheets({ page, view, content }: PageText, removals: Removals): Sheet[] {
  const drawn: Drawn[] = [];
  for (const item of content.items) {
    if (!('str' in item) || !item.str.trim() || !(sizeOf(item) > 0)) continue;
    const vertical = content.styles[item.fontName]?.vertical === true;
    const turns = Math.atan2(item.transform[1], item.transform[0]) / QUARTER_TURN - (vertical ? 1 : 0);
    const isDiagonal = Math.abs(turns - Math.round(turns)) > 0.15;
    if (isDiagonal && sizeOf(item) >= WATERMARK_SIZE) removals.add('header', item.str);
    else drawn.push({ item, vertical, turns: (Math.round(turns) + 4) % 4 });
  }
  const lettersIn = (group: Drawn[]): number => group.reduce((sum, { item }) => sum + item.str.length, 0);
  return [...groupBy(drawn, ({ turns }) => turns).values()]
    .sort((a, b) => lettersIn(b) - lettersIn(a))
    .map((group, index) => ({ ...turnUpright(group, page, view), sideways: index > 0 }));
}

/** Measured across the baseline, so that slanted letters are no larger than upright ones. */
function sizeOf({ transform: [a, b, c, d] }: TextItem): number {
  return Math.round((10 * Math.abs(a * d - b * c)) / Math.hypot(a, b)) / 10;
}

function turnUpright(group: Drawn[], page: number, view: number[]): Omit<Sheet, 'sideways'> {
  const angle = group[0].turns * QUARTER_TURN;
  const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const along = ([x, y]: number[]): number => x * cos + y * sin;
  const down = ([x, y]: number[]): number => x * sin - y * cos;
  const corners = [view.slice(0, 2), view.slice(2)];
  const [left, top] = [least(corners, along), least(corners, down)];
  const runs = group.map(({ item, vertical }, index): Run => {
    const origin = item.transform.slice(4);
    const x = along(origin) - left;
    return {
      text: cleaned(item.str),
      x,
      right: x + (vertical ? item.height : item.width),
      y: down(origin) - top,
      size: sizeOf(item),
      font: item.fontName,
      page,
      order: page * ORDERS_PER_PAGE + index,
    };
  });
  const lines = toLines(toPieces(runs.filter((run) => run.text)));
  return { page, width: greatest(corners, along) - left, height: greatest(corners, down) - top, lines };
}

function cleaned(text: string): string {
  return text
    .replace(/\p{Cc}/gu, '\ufffd')
    .replace(/\s+/g, ' ')
    .replace(LOOKALIKES, (lookalike) => lookalike.normalize('NFKC'))
    .trim();
}
