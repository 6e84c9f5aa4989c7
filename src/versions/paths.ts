import { type Mark, type MarkedName, readMarks } from './marks.js';

/** A document's path or URL, taken apart. */
export interface MarkedPath {
  folder: MarkedName;
  /** Its stem has no extension. */
  file: MarkedName;
  /** As it was written, without the extension. */
  fileName: string;
}

const EXTENSION =
  /\.(?:pdf|docx?|pptx?|xls[xm]?|od[tsp]|epub|x?html?|mdx?|markdown|txt|text|rst|a(?:scii)?doc|rtf|xml|jsonl?|[ct]sv|eml|msg|ipynb|vtt|srt|php|aspx?)$/i;
const DOWNLOADED_AGAIN = / \([1-9]\)$/;
const DATE_IN_FOLDERS = /(?<=^|\/)((?:19|20)\d\d)\/(\d\d)(?:\/(\d\d))?(?=\/|$)/;
const BARE_RELEASE = /(?<=(?:^|\/)(?:docs?|documentation|versions?|releases?)\/)(?=\d{1,2}(?:\/|$))/i;
const LOOKS_LIKE_YEAR = /^(?:19[7-9]|20[0-4])\d$/;

export function readPaths(names: string[]): MarkedPath[] {
  const parts = names.map(splitPath);
  const readFolder = nameReader(parts.map(([folder]) => folder));
  const readFile = nameReader(parts.map(([, file]) => file));
  const folders = new Map<string, MarkedName>();
  return parts.map(([folder, fileName]) => {
    if (!folders.has(folder)) folders.set(folder, readFolder(folder));
    return { folder: folders.get(folder) as MarkedName, file: readFile(fileName), fileName };
  });
}

export function marksOfPath(path: MarkedPath): Mark[] {
  return [...path.folder.marks, ...path.file.marks];
}

function splitPath(name: string): [folder: string, file: string] {
  const path = name
    .replace(/^[a-z]+:\/\/(www\.)?/i, '')
    .replace(/\\/g, '/')
    .replace(/%20/g, ' ')
    .replace(/\/$/, '');
  const slash = path.lastIndexOf('/');
  const folder = path
    .slice(0, Math.max(slash, 0))
    .replace(/\.zip(?=\/|$)/gi, '')
    .replace(DATE_IN_FOLDERS, (date) => date.replaceAll('/', '-'))
    .replace(BARE_RELEASE, 'v');
  // In "2.1 Safety" the number is the chapter's.
  const file = path
    .slice(slash + 1)
    .replace(EXTENSION, '')
    .replace(DOWNLOADED_AGAIN, '');
  return [folder, file.replace(/^\d+(?:\.\d+)+(?=[-_. ]+\p{L})/u, (number) => number.replaceAll('.', '_'))];
}

/** Where ticket-2019 has a neighbour ticket-2077 or ticket-312, its number is a serial and no year. */
function nameReader(names: string[]): (name: string) => MarkedName {
  const slotOf = (name: string, offset: number): string => `${name.slice(0, offset)}\0${name.slice(offset)}`.replace(/\d+/g, '#');
  const serialSlots = new Set<string>();
  for (const name of new Set(names)) {
    for (const { 0: digits, index } of name.matchAll(/\d{3,5}/g)) {
      if (!LOOKS_LIKE_YEAR.test(digits)) serialSlots.add(slotOf(name, index));
    }
  }
  const isSerial = (name: string, text: string): boolean =>
    LOOKS_LIKE_YEAR.test(text) && serialSlots.has(slotOf(name, name.indexOf(text)));
  return (name) => readMarks(name, (text) => !isSerial(name, text));
}
