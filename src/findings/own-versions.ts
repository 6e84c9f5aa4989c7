import { isTopicWord, wordsOf } from '../language/wording.js';
import type { Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import type { Link } from './links.js';
import type { Survey } from './survey.js';

/** So often a document has to give its product the same new number before that counts as its own version. */
const LEAST_MENTIONS = 3;
/** Perhaps with its date: "1.2 - March 2024". */
const VERSION = /^(?:v\.? ?)?(\d+(?:\.\d+)*)[a-z]?(?:$|\s.*\d{4})/i;
const DATE = /(?:19|20)\d\d/;
const REQUIREMENT = /\b(?:requir\w+|must|needs?|minimum|at least|(?:or|and) (?:later|newer|higher|above))\b/i;

/** A line with just a date is the document's own when it stands this near its version. */
const BESIDE = [-2, -1, 1];

interface Mention {
  version: string;
  isInName: boolean;
}

/** Finds the changes that only bring a document's own version up to date: "Orbit 12 ships with…" / "Orbit 13 ships with…". */
export class OwnVersions {
  private readonly suspects: { link: Link; change: string; isInName: boolean }[] = [];

  private readonly stamped = new Set<number>();
  private readonly dateLines: Link[] = [];

  constructor(private readonly survey: Survey) {}

  consider(link: Link, ends: [Statement, Statement]): void {
    const { judgement } = link;
    if (judgement.verdict === 'explained' && judgement.reason === 'stamp') this.stamped.add(link.a);
    if (judgement.verdict !== 'conflict') return;
    if (judgement.kinds.join() === 'date' && isDateLine(ends[0])) this.dateLines.push(link);
    const [older, newer] = ends.map((statement, end) => this.onlyMention(statement, link.judgement.changed[end]));
    if (!older || !newer || REQUIREMENT.test(ends[1].text)) return;
    const change = `${this.survey.ownerOf(link.a)} ${older.version} ${newer.version}`;
    this.suspects.push({ link, change, isInName: older.isInName && newer.isInName });
  }

  links(): Link[] {
    const versions = [...groupBy(this.suspects, ({ change }) => change).values()].flatMap((same) =>
      same.filter(({ isInName }) => isInName || same.length >= LEAST_MENTIONS).map(({ link }) => link),
    );
    const stamped = new Set([...this.stamped, ...versions.map(({ a }) => a)]);
    return versions.concat(this.dateLines.filter(({ a }) => BESIDE.some((offset) => stamped.has(a + offset))));
  }

  /** The first changed words mention a version, and the rest repeat it or give its date. */
  private onlyMention(statement: Statement, [first, ...rest]: Span[]): Mention | undefined {
    const mention = first && this.mentionAt(statement, first);
    const belongs = (span: Span): boolean =>
      DATE.test(statement.text.slice(...span)) || this.mentionAt(statement, span) !== undefined;
    return mention && rest.every(belongs) ? mention : undefined;
  }

  /** A version number that follows a word of the document's title, or that stands in its title or path. */
  private mentionAt({ text, place }: Statement, [start, end]: Span): Mention | undefined {
    const version = VERSION.exec(text.slice(start, end))?.[1];
    if (!version) return undefined;
    const { name, title = '' } = this.survey.corpus.documents[place.documentIndex];
    const before = text.slice(Math.max(0, start - 40), start);
    const product = /(\p{Lu}[\p{L}\d]*) (?:version |\()?$/u.exec(before)?.[1];
    const followsTitle = product !== undefined && wordsOf(title).includes(product.toLowerCase());
    // A plain "2" in manual-v2 proves nothing, and nor does "1.5 bar" in manual-1.5.
    const isCalledVersion =
      /^v/i.test(text[start]) ||
      version.split('.').length > 2 ||
      (version.includes('.') && (product !== undefined || /\b(?:v\.?|version|the) $/i.test(before)));
    const versionsInName = `${name} ${title}`.match(/\d+(?:\.\d+)*/g) ?? [];
    const isInName =
      (followsTitle || isCalledVersion) && versionsInName.some((own) => own === version || own.startsWith(`${version}.`));
    return isInName || followsTitle ? { version, isInName } : undefined;
  }
}

function isDateLine({ text }: Statement): boolean {
  return wordsOf(text)
    .filter(isTopicWord)
    .every((word) => /^(?:date|datum|fecha|data)$/.test(word));
}
