import { CELL_SEPARATOR } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import type { Mark } from './marks.js';
import { datesIn, mayHoldDate } from './written-dates.js';

/** What a document's opening says about whether it holds, from when, and for whom. */
export interface Notices {
  /** A line that calls it a draft, or says that it awaits a decision or was turned down. */
  draftNotice?: string;
  /** Words such as "provisional" or "will replace", in lines about the document itself. They tell only where the earlier edition lacks them. */
  reservations: string[];
  /** What follows "Status:", or stands in a column of that name. A revision history has several. */
  statuses: string[];
  /** The dates after "from", "starting" and the like. */
  starts: Mark[];
  /** The names in the lines that say whom or what it is for, in lower case. */
  addressees: string[];
}

const UNPUBLISHED =
  'draft|proposal|proposed|beta|preview|entwurf|brouillon|borrador|rascunho|bozza|utkast|черновик|草案|草稿|下書き|ドラフト|초안';
const ITSELF = '(?:this|these)(?: \\w+){0,2}';
const UNSETTLED = [
  '(?:(?:issued|circulated|open|out|submitted) )?for (?:\\w+ )?(?:consultation|comments?|discussion|review|approval)(?: only| ?[^\\w\\s,]|$)',
  '(?:subject to|pending|awaiting) (?:\\w+ ){0,3}(?:approval|ratification|sign.off|vote)',
  '(?:withdrawn|rejected|rescinded|revoked)(?: on| by| ?[^\\w\\s]|$)',
].join('|');
const DRAFT_NOTICE = new RegExp(
  [
    `^\\W*(?:(?:status|note|version [\\w.]+)\\W+)?(?:\\w+ )?(?:${UNPUBLISHED})(?: ?[^\\w\\s]|$| (?:for|only|version|v?\\d))`,
    `\\b${ITSELF} (?:is|are) (?:still |only )?(?:an? |in )?(?:\\w+ )?(?:${UNPUBLISHED})(?: ?[^\\w\\s]|$| (?:and|for|of|that|version)\\b)`,
    '\\bthis (?:draft|proposal)\\b',
    '\\bnot (?:yet (?:been )?(?:in force|in effect|effective|approved|adopted|published|released)|in (?:force|effect) yet)',
    '^\\W*(?:(?:pending|awaiting) (?:\\w+ )?review|(?:under|in) review\\W*$|work in progress)',
    `^\\W*(?:${ITSELF} (?:is|are|was|were|ha(?:s|ve) been) (?:still )?)?(?:${UNSETTLED})`,
  ].join('|'),
  'i',
);

const RESERVATION =
  /\b(?:draft(?![ -]?\d)|propos(?:ed|al)|pending|(?:pilot|trial) (?:version|edition|policy)|release candidate|provisional|tentative|preliminary|unapproved|not final|tb[acd]|(?:once|when|if) (?:adopted|approved|signed|ratified)|will (?:apply (?:from|as of|starting)|replace|supersede|take effect|(?:come|enter) into))\b|(?<=^\W*version:? [\d.]+)-?(?:rc|alpha|beta|dev|pre|snapshot)/gi;
const ABOUT_ITSELF = /\b(?:this|these) (?:\w+ )?(?:is|are|will|document|version|edition|revision|text|policy|terms|rules)\b/i;
const FRONT_LABEL = /date|approv|sign|version|revision|stage|state/i;
const LONGEST_BANNER = 6;

const STATUS_LABEL = /^(?:(?:document|approval|review) )?(?:status|statut|estado)$/i;
const START_LABEL = /^(?:effective(?: date| from)?|valid from|start date|gültig ab)$/i;
const ADDRESSEE_LABEL =
  /^(?:customer|client|tenant|employee|supplier|vendor|company|entity|account|region|country|site|location|product|model|applies to|prepared for|kunde)(?: name)?$/i;
const ADDRESSING = new RegExp(
  `^(?:${ITSELF}|the \\w+) .*?\\b(?:appl(?:y|ies) (?:only )?(?:to|in)|between|covers?|(?:is|are) for) (.+)`,
  'i',
);
const START = /(?<!\p{L})(?:from|starting|beginning|starts?|begins?|as of|ab|compter|partir)(?!\p{L})(.{0,40})/giu;
const LABELLED = /^\W*([\p{L} ]{2,24}?) ?: (.+)/u;
const NAME = /[\p{Lu}\d][\p{L}\d]*/gu;

export function readNotices(opening: Statement[], closing: Statement[]): Notices {
  const fields = opening.flatMap(fieldsOf);
  const valuesOf = (label: RegExp): string[] => fields.flatMap(([name, value]) => (label.test(name) && value ? value : []));
  const openStart = valuesOf(START_LABEL).find((value) => !/\d|immediately|now|sofort/i.test(value));
  const inSentences = opening
    .flatMap(({ text }) => ADDRESSING.exec(text)?.[1].match(NAME) ?? [])
    .filter((name) => !/^\d/.test(name));
  const dated = opening.filter(({ text }) => mayHoldDate(text));
  const inFields = valuesOf(ADDRESSEE_LABEL).flatMap((value) => value.match(NAME) ?? []);
  return {
    draftNotice: opening.find(({ text }) => DRAFT_NOTICE.test(text))?.text ?? (openStart && `effective ${openStart}`),
    reservations: [...opening, ...closing].flatMap(
      (line) => (isAboutItself(line) && line.text.toLowerCase().match(RESERVATION)) || [],
    ),
    statuses: valuesOf(STATUS_LABEL),
    starts: [
      ...dated.flatMap(({ text }) => [...text.matchAll(START)].flatMap(([, rest]) => datesIn(rest).slice(0, 1))),
      ...valuesOf(START_LABEL).flatMap((value) => datesIn(value).slice(0, 1)),
    ],
    addressees: [...inFields, ...inSentences].map((name) => name.toLowerCase()),
  };
}

/** A sentence that starts from the document, a field of its front page, or a banner. A table may list its former drafts. */
function isAboutItself({ text, kind }: Statement): boolean {
  if (kind !== 'paragraph') return false;
  const isBanner = !text.endsWith('.') && text.split(' ').length <= LONGEST_BANNER;
  return isBanner || ABOUT_ITSELF.test(text) || FRONT_LABEL.test(LABELLED.exec(text)?.[1] ?? '');
}

/** "Status: Final", the row "Status | Final", and each cell with its column. */
function fieldsOf({ text, kind, columns = [] }: Statement): [label: string, value: string][] {
  if (kind !== 'row') {
    const found = LABELLED.exec(text);
    return found ? [[found[1], found[2]]] : [];
  }
  const cells = text.split(CELL_SEPARATOR);
  const byColumn = cells.flatMap((cell, at): [string, string][] =>
    columns[at] && columns[at] !== cell ? [[columns[at], cell]] : [],
  );
  return cells.length === 2 ? [[cells[0].replace(/:$/, ''), cells[1]], ...byColumn] : byColumn;
}
