import type { Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import { groupBy } from '../text/group-by.js';
import { wordsOf } from '../versions/wording.js';
import type { Link } from './links.js';
import type { Survey } from './survey.js';

/** So often a document has to give its product the same new number before that counts as its own version. */
const LEAST_MENTIONS = 3;
const VERSION = /^v?(\d+(?:\.\d+)*)$/i;

/** Finds the changes that only bring a document's own version up to date: "Orbit 12 ships with…" / "Orbit 13 ships with…". */
export class OwnVersions {
  private readonly suspects: { link: Link; change: string; isInName: boolean }[] = [];

  constructor(private readonly survey: Survey) {}

  consider(link: Link, ends: [Statement, Statement]): void {
    const { changed } = link.judgement;
    if (changed.some((spans) => spans.length === 0)) return;
    const mentions = ends.map((statement, end) => changed[end].map((span) => this.mentionAt(statement, span)));
    if (mentions.flat().includes(undefined)) return;
    const change = `${this.survey.ownerOf(link.a)} ${mentions.map((own) => own[0]?.version)}`;
    this.suspects.push({ link, change, isInName: mentions.flat().every((mention) => mention?.isInName) });
  }

  links(): Link[] {
    return [...groupBy(this.suspects, ({ change }) => change).values()].flatMap((same) =>
      same.filter(({ isInName }) => isInName || same.length >= LEAST_MENTIONS).map(({ link }) => link),
    );
  }

  /** A version number that follows a word of the document's title, or that stands in its title or path. */
  private mentionAt({ text, place }: Statement, [start, end]: Span): { version: string; isInName: boolean } | undefined {
    const written = text.slice(start, end);
    const version = VERSION.exec(written)?.[1];
    if (!version) return undefined;
    const { name, title = '' } = this.survey.corpus.documents[place.documentIndex];
    const product = /(\p{Lu}[\p{L}\d]*) (?:version )?$/u.exec(text.slice(Math.max(0, start - 40), start))?.[1];
    const followsTitle = product !== undefined && wordsOf(title).includes(product.toLowerCase());
    const versionsInName = `${name} ${title}`.match(/\d+(?:\.\d+)*/g) ?? [];
    // A plain "2" in manual-v2 proves nothing, and nor does "1.5 bar" in manual-1.5.
    const isDistinctive =
      followsTitle || written !== version || (version.includes('.') && !/^ ?[\p{L}%°]{1,3}\b/u.test(text.slice(end)));
    const isInName = isDistinctive && versionsInName.some((own) => own === version || own.startsWith(`${version}.`));
    return isInName || followsTitle ? { version, isInName } : undefined;
  }
}
