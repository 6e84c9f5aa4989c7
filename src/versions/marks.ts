import { LRUCache } from 'lru-cache';

/** Something in a path, a title or metadata that tells one version from another. */
export interface Mark {
  kind: 'release' | 'revision' | 'date' | 'stage';
  /** As it was written. */
  text: string;
  /** Compared part by part, so 1.9 comes before 1.10. A stage has one part: below zero is old, above is new. */
  rank: number[];
}

export const STAGE = { retired: -2, draft: -1, copy: 0, fresh: 1, latest: 2 };

const STAGES = new Map<string, number>([
  ...staged(
    STAGE.retired,
    'old older alt ancien antiguo antigo archive archived archives archiv legacy obsolete outdated superseded',
  ),
  ...staged(STAGE.retired, 'deprecated retired previous prev former backup bak versioned 旧 旧版'),
  ...staged(STAGE.draft, 'draft drafts proposal proposals proposed preview unreleased upcoming wip'),
  ...staged(STAGE.draft, 'entwurf brouillon borrador rascunho alpha beta rc'),
  ...staged(STAGE.copy, 'copy kopie copie copia'),
  ...staged(STAGE.fresh, 'new newer neu nouveau nuevo novo current aktuell stable final revised updated 新 新版'),
  ...staged(STAGE.latest, 'latest newest 最新'),
]);

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH_NAME =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
const YEAR = '(?:19[7-9]\\d|20[0-4]\\d)';
/** Beside a month, a number is surely a year. */
const YEAR_OF_DATE = '(?:19[7-9]\\d|20\\d\\d)';
const MONTH = '(?:0[1-9]|1[0-2])';
const DAY = '(?:0[1-9]|[12]\\d|3[01])';
const GAP = '[-_.= ]?';
const DOTTED = '\\d{1,4}(?:\\.(?:\\d+|x))+';
const RELEASE = `\\d{1,4}(?:\\.(?:\\d+|x)|[-_]\\d{1,2}(?!\\d))*[a-z]?`;
const RELEASE_WORD = 'v|ver|vers|version|versión|versão|release|rel|edition|ed|fassung|ausgabe';
const NUMBERING_WORD =
  'chapter|chap|ch|section|sec|part|step|lesson|unit|module|exercise|appendix|annex|article|clause|rule|table|figure|fig|kapitel|teil';

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);
const letterRank = (text: string): number[] =>
  /[\d\W_][a-wyz]$|^rev[a-z]$/.test(text) ? [text.charCodeAt(text.length - 1)] : [];
const releaseRank = (text: string): number[] => [...numbersIn(text), ...letterRank(text)];

/** The first form that matches wins. */
const FORMS: [kind: Mark['kind'], pattern: string, rank: (text: string) => number[]][] = [
  ['date', `v?${YEAR_OF_DATE}[-_. ]${MONTH}[-_. ]${DAY}|v?${YEAR}[-_. ]${MONTH}`, numbersIn],
  ['date', `v?${YEAR}${MONTH}${DAY}`, (text) => numbersIn(text.replace(/(\d\d)(\d\d)$/, '-$1-$2'))],
  ['date', `\\d\\d?[-_.]\\d\\d?[-_.]${YEAR_OF_DATE}`, dayAndMonthRank],
  ['date', `${MONTH}[-_]${YEAR}`, (text) => numbersIn(text).reverse()],
  [
    'date',
    `(?:\\d\\d?${GAP})?(?:${MONTH_NAME})${GAP}(?:\\d\\d?,?[-_ ])?${YEAR_OF_DATE}|${YEAR}${GAP}(?:${MONTH_NAME})`,
    namedMonthRank,
  ],
  ['date', `${YEAR}${GAP}[qh][1-4]|[qh][1-4]${GAP}${YEAR}`, (text) => numbersIn(text).sort((a, b) => b - a)],
  ['revision', `(?:revision|rev)[-_. ]{0,2}(?:${RELEASE}|(?<=[-_. ])[a-z])|rev[a-h]`, releaseRank],
  ['release', `(?:${RELEASE_WORD})${GAP}${RELEASE}`, releaseRank],
  ['release', `\\d+(?:st|nd|rd|th)${GAP}(?:edition|ed)`, numbersIn],
  ['release', `(?<!(?:^|[^a-z])(?:${NUMBERING_WORD})${GAP}|(?<![a-z]{3})\\.)${DOTTED}`, numbersIn],
  ['date', `(?:fy${GAP})?${YEAR}(?:[-_](?:${YEAR}|\\d\\d))?`, (text) => numbersIn(text).slice(0, 1)],
  ['stage', `(?:${[...STAGES.keys()].join('|')})(?:\\d{1,2}| of)?`, stageRank],
];

const MARK = new RegExp(`(?<![a-zà-ÿ\\d])(?:${FORMS.map(([, pattern]) => `(${pattern})`).join('|')})(?![a-zà-ÿ\\d])`, 'g');

function staged(rank: number, words: string): [string, number][] {
  return words.split(' ').map((word) => [word, rank]);
}

function stageRank(text: string): number[] {
  return [STAGES.get(text.replace(/\d+$| of$/, '')) ?? 0, ...numbersIn(text)];
}

function namedMonthRank(text: string): number[] {
  const [year, ...day] = numbersIn(text).sort((a, b) => b - a);
  return [year, MONTHS.findIndex((month) => text.includes(month)) + 1, ...day];
}

/** Of 03-04-2025, which reads two ways, only the year counts. */
function dayAndMonthRank(text: string): number[] {
  const [first, second, year] = numbersIn(text);
  if (first > 12 || text.includes('.')) return [year, second, first];
  return second > 12 || first === second ? [year, first, second] : [year];
}

export interface MarkedName {
  /** The other words, in lower case with single spaces. */
  stem: string;
  marks: Mark[];
}

/** The same folders, names and titles are read again for each pair of editions. */
const recentNames = new LRUCache<string, MarkedName>({ max: 2000 });

/** "Oven_4300 (rev B)" is "oven 4300" with one mark. `isMark` may turn down what only looks like one. */
export function readMarks(name: string, isMark?: (text: string) => boolean): MarkedName {
  if (isMark) return findMarks(name, isMark);
  let read = recentNames.get(name);
  if (!read) {
    read = findMarks(name, () => true);
    recentNames.set(name, read);
  }
  return read;
}

function findMarks(name: string, isMark: (text: string) => boolean): MarkedName {
  const marks: Mark[] = [];
  const rest = name
    .replace(/(?<=[a-z])(?=V\d|Rev(?![a-z])|(?:19|20)\d\d(?!\d))|(?<=[a-z]{3})(?=v\d)/g, ' ')
    .toLowerCase()
    .replace(MARK, (text: string, ...groups: unknown[]) => {
      if (!isMark(text)) return text;
      const [kind, , rank] = FORMS[groups.indexOf(text)];
      // A copy is no version of its own.
      if (kind !== 'stage' || rank(text)[0] !== 0) marks.push({ kind, text, rank: rank(text) });
      return ' ';
    });
  return { stem: rest.replace(/[^\p{L}\p{N}+#]+/gu, ' ').trim(), marks };
}

/** Below zero where `a` is older, zero for the same version, and undefined where the marks don't say. */
export function compareMarks(a: Mark[], b: Mark[]): number | undefined {
  const [onlyA, onlyB] = [marksNotIn(a, b), marksNotIn(b, a)];
  let isKnown = true;
  for (const kind of ['release', 'revision', 'date', 'stage'] as const) {
    const [rankA, rankB] = [onlyA, onlyB].map((marks) => marks.find((mark) => mark.kind === kind)?.rank);
    if (kind !== 'stage' && !(rankA && rankB)) {
      isKnown &&= rankA === rankB;
      continue;
    }
    const order = compareRanks(rankA ?? [], rankB ?? [], kind === 'date' ? Math.min : Math.max);
    if (order !== 0) return order;
  }
  return isKnown ? 0 : undefined;
}

export function marksNotIn(marks: Mark[], others: Mark[]): Mark[] {
  return marks.filter((mark) => !others.some((other) => other.text === mark.text));
}

/** 1.2 comes before 1.2.1, but 2024 is neither before nor after March 2024. */
function compareRanks(a: number[], b: number[], partsToCompare: (a: number, b: number) => number): number {
  for (let part = 0; part < partsToCompare(a.length, b.length); part++) {
    const difference = (a[part] ?? 0) - (b[part] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
