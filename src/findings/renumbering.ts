import type { Statement } from '../model/corpus.js';
import { isConflict, type Link } from './links.js';
import type { Survey } from './survey.js';

const DOTTED = /\d+(?:\.\d+)+/g;
/** "Python 3.8" and "1.5 bar" are values, whatever became of section 3.8 or 1.5. */
const NAME_BEFORE = /\s\p{Lu}[\p{L}.]* $/u;
const UNIT_AFTER = /^ ?[\p{L}%°]/u;

/**
 * Learns how a document's sections and its own version were renumbered, from the changes that were explained so.
 * Where the same two numbers trade places with no word such as "section" beside them, that is the same renumbering.
 */
export class Renumbering {
  private readonly known = new Set<string>();
  private readonly suspects = new Map<Link, string[]>();

  constructor(private readonly survey: Survey) {}

  consider(link: Link, ends: [Statement, Statement]): void {
    const { judgement } = link;
    const isExplained = judgement.verdict === 'explained' && (judgement.reason === 'label' || judgement.reason === 'stamp');
    if (!isExplained && !isConflict(link)) return;
    const changed = ends.map(({ text }, end) => judgement.changed[end].map((span) => text.slice(...span)));
    const [before, after] = changed.map((words) => words.join(' ').match(DOTTED) ?? []);
    if (before.length === 0 || before.length !== after.length) return;
    const changes = before.map((number, place) => `${this.survey.ownerOf(link.a)} ${number} ${after[place]}`);
    if (isExplained) for (const change of changes) this.known.add(change);
    else if (judgement.changed[0].every(([start, end]) => mayBeLabel(ends[0].text, start, end))) this.suspects.set(link, changes);
  }

  links(): Link[] {
    return [...this.suspects].filter(([, changes]) => changes.every((change) => this.known.has(change))).map(([link]) => link);
  }
}

/** A dotted number with nothing that makes it a value, or the date that goes with a version. */
function mayBeLabel(text: string, start: number, end: number): boolean {
  const written = text.slice(start, end);
  if (/^\d+(?:\.\d+){2,}$|^\d{4}-\d\d-\d\d/.test(written)) return true;
  const before = text.slice(Math.max(0, start - 30), start);
  return (
    /^\d+\.\d+$/.test(written) &&
    !NAME_BEFORE.test(before) &&
    !UNIT_AFTER.test(text.slice(end, end + 2)) &&
    /[\p{L}(] ?$/u.test(before)
  );
}
