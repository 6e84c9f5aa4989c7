import { STOP_WORDS } from '../language/masks.js';
import { isDigits, isWord, type Piece, startsSentence } from './pieces.js';

/** Two pieces at the same place of two texts, by their numbers, that differ only in case. */
export type CaseChange = [number, number];

/** Fewer words in a row may be a name or a symbol. A whole sentence in one style needs only two. */
const SHORTEST_RUN = 3;
const LONG_RUN = 6;
/** Not "NO", "US" or "MAY", which are also names, nor "MUST", whose capitals bind in a standard. */
const STRESSED = /^(?:not|never|always|only|cannot|don't|nicht|niemals|jamais|nunca|não)$/;
const SIGNAL_WORDS = /^(?:warning|caution|danger|note|notice|important|attention|tip|achtung|warnung|vorsicht|hinweis)$/;
const NUMBERED_PARTS = /^(?:(?:sub)?section|chapter|clause|paragraph|article|figure|table|page|step|appendix|annex)(?:s|es)?$/;
const stopWords = new Set([...STOP_WORDS, 'not', 'no']);

const lower = ({ form }: Piece): string => form.toLowerCase();
const isCapitals = ({ form }: Piece): boolean => form === form.toUpperCase();
const isCapitalised = ({ form }: Piece): boolean => /^\p{Lu}\P{Lu}*$/u.test(form);
const isTitleWord = (piece: Piece): boolean => /^\p{Lu}/u.test(piece.form) || stopWords.has(piece.form);

/** Whether each change of case only styles prose: a sentence's start, a run in Title Case or capitals, or a stressed NOT. */
export function isOnlyStyled(texts: [Piece[], Piece[]], changes: CaseChange[]): boolean {
  if (!changes.every((change) => texts.every((pieces, side) => isOrdinaryWord(pieces, change[side])))) return false;
  const styled = texts.map((pieces, side) => new Styles(pieces, new Set(changes.map((change) => change[side]))));
  return changes.every((change) => [0, 1].some((side) => styled[side].explains(change[side], texts[1 - side], change[1 - side])));
}

/** Not part of a path, a flag or a code, nor a unit such as "mW", nor a word such as "pH". */
export function isOrdinaryWord(pieces: Piece[], at: number): boolean {
  const [before, piece, after] = [pieces[at - 1], pieces[at], pieces[at + 1]];
  if (piece.within === 'code' || !(isCapitals(piece) || /^.\P{Lu}*$/u.test(piece.form))) return false;
  if (isDigits(before) && piece.form.length <= 3 && !stopWords.has(lower(piece))) return false;
  const opens =
    !before ||
    piece.gap !== '' ||
    /^["'(—¿¡]$/.test(before.form) ||
    (before.form === '-' && isWord(pieces[at - 2]) && before.gap === '');
  if (after?.gap !== '' || /^[-"')—,]$/.test(after.form)) return opens;
  return opens && /^[.;:!?]$/.test(after.form) && !(pieces[at + 2]?.gap === '' && /^[\w/\\]/.test(pieces[at + 2].form));
}

/** Whether a word has its capital only because it opens a sentence. "Co" and "Mg" have theirs anywhere. */
export function mayOpenWithCapital(pieces: Piece[], at: number): boolean {
  const isCommon = stopWords.has(lower(pieces[at]));
  const startsItem = pieces[at].gap.includes('\n') || (pieces[at].typedGap.includes('\n') && pieces[at - 1]?.form === ';');
  if (isCommon && (startsItem || pieces[at - 1]?.form === ':')) return true;
  return startsSentence(pieces, at) && (isCommon || pieces[at].form.length > 2);
}

/** The words of one text that stand in a run of one style. */
class Styles {
  private readonly inCapitals: Set<number>;
  private readonly inTitleCase: Set<number>;
  private readonly isAllCapitals: boolean;

  constructor(
    private readonly pieces: Piece[],
    private readonly changed: Set<number>,
  ) {
    this.inCapitals = this.runsOf(isCapitals);
    this.inTitleCase = this.runsOf(isTitleWord);
    this.isAllCapitals = pieces.every(isCapitals);
  }

  /** Whether this text has the capitals, and has them for style. */
  explains(at: number, others: Piece[], otherAt: number): boolean {
    const [piece, other] = [this.pieces[at], others[otherAt]];
    if (piece.within === 'quotes' && !this.isAllCapitals) return false;
    const isSymbol = other.form.length <= 2 && !stopWords.has(lower(other)) && (other.form.length === 1 || isCapitalised(other));
    if (isSymbol) return false;
    if (isCapitals(piece) && (this.inCapitals.has(at) || this.isStressed(at))) return true;
    if (!isCapitalised(piece) || other.form !== lower(other)) return false;
    // "Vitamin A" ends its phrase, and the article of a title never does.
    if (piece.form.length === 1 && !isWord(this.pieces[at + 1])) return false;
    // "See Section 4" is a house style.
    if (NUMBERED_PARTS.test(other.form) && isDigits(this.pieces[at + 1])) return true;
    return this.inTitleCase.has(at) || mayOpenWithCapital(this.pieces, at);
  }

  private isStressed(at: number): boolean {
    const [word, next] = [lower(this.pieces[at]), this.pieces[at + 1]?.form];
    if (STRESSED.test(word) || (word === 'do' && next === 'NOT')) return true;
    return SIGNAL_WORDS.test(word) && startsSentence(this.pieces, at) && (next === ':' || next === '!');
  }

  /** A few styled words in the middle of a sentence may be a value: "the password Blue Tiger Moon". */
  private readsAsProse(run: number[]): boolean {
    const { pieces } = this;
    const opensSentence = startsSentence(pieces, run[0]) || startsSentence(pieces, run[0] - 1);
    const followsArticle = /^(?:the|an?)$/i.test(pieces[run[0] - 1]?.form ?? '');
    return opensSentence || followsArticle || run.length >= LONG_RUN || run.some((at) => STRESSED.test(lower(pieces[at])));
  }

  private runsOf(isInStyle: (piece: Piece) => boolean): Set<number> {
    const { pieces } = this;
    const inRun = new Set<number>();
    const take = (isRun: (changed: number[]) => boolean, ends: (at: number) => boolean): void => {
      for (let from = 0, to = 1; from < pieces.length; to++) {
        if (to < pieces.length && !ends(to)) continue;
        const words = pieces.slice(from, to).flatMap((piece, offset) => (isWord(piece) ? [from + offset] : []));
        const isStyled = words.every((at) => isInStyle(pieces[at]));
        if (isStyled && isRun(words.filter((at) => this.changed.has(at)))) for (const at of words) inRun.add(at);
        from = to;
      }
    };
    // A comma ends a run, since "Logger, Tracer, Meter" is a list of names.
    const parts = (piece: Piece): boolean => (isWord(piece) ? !isInStyle(piece) : /^[.,;:!?|]$/.test(piece.form));
    take(
      (changed) => changed.length >= 2,
      (at) => startsSentence(pieces, at) || pieces[at].gap.includes('\n'),
    );
    take(
      (changed) => changed.length >= SHORTEST_RUN && this.readsAsProse(changed),
      (at) => parts(pieces[at]) || parts(pieces[at - 1]),
    );
    return inRun;
  }
}
