import type { Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import { wordsOf } from '../versions/wording.js';
import type { Link } from './links.js';
import type { Survey } from './survey.js';

/** So often a document has to give its product the same new number before that counts as its own version. */
const LEAST_MENTIONS = 3;
/** Perhaps with its date: "1.2 - March 2024". */
const VERSION = /^v?(\d+(?:\.\d+)*)[a-z]?(?:$|\s.*\d{4})/i;
const DATE = /(?:19|20)\d\d/;
const REQUIREMENT = /\b(?:requir\w+|must|needs?|minimum|at least|(?:or|and) (?:later|newer|higher|above))\b/i;

interface Mention {
  version: string;
  isInName: boolean;
}

/** Finds the changes that only bring a document's own version up to date: "Orbit 12 ships with…" / "Orbit 13 ships with…". */
export class OwnVersions {
  private readonly suspects: { link: Link; change: string; isInName: boolean }[] = [];

  constructor(private readonly survey: Survey) {}

  consider(link: Link, ends: [Statement, Statement]): void {
    const [older, newer] = ends.map((statement, end) => this.onlyMention(statement, link.judgement.changed[end]));
    if (!older || !newer || REQUIREMENT.test(ends[1].text)) return;
    const change = `${this.survey.ownerOf(link.a)} ${older.version} ${newer.version}`;
    this.suspects.push({ link, change, isInName: older.isInName && newer.isInName });
  }

  links(): Link[] {
    return [...groupBy(this.suspects, ({ change }) => change).values()].flatMap((same) =>
      same.filter(({ isInName }) => isInName || same.length >= LEAST_MENTIONS).map(({ link }) => link),
    );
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
    const product = /(\p{Lu}[\p{L}\d]*) (?:version )?$/u.exec(before)?.[1];
    const followsTitle = product !== undefined && wordsOf(title).includes(product.toLowerCase());
    // A plain "2" in manual-v2 proves nothing, and nor does "1.5 bar" in manual-1.5.
    const isCalledVersion =
      /^v/i.test(text[start]) ||
      version.split('.').length > 2 ||
      (version.includes('.') && /\b(?:v\.?|version|the) $/i.test(before));
    const versionsInName = `${name} ${title}`.match(/\d+(?:\.\d+)*/g) ?? [];
    const isInName =
      (followsTitle || isCalledVersion) && versionsInName.some((own) => own === version || own.startsWith(`${version}.`));
    return isInName || followsTitle ? { version, isInName } : undefined;
  }
}
