import { isTopicWord, wordsOf } from '../language/wording.js';
import type { Corpus, Document } from '../model/corpus.js';
import { mapPair, type Pair, SIDES } from '../terms/term.js';
import { range } from '../text/batches.js';
import type { DocumentSignals } from './documents.js';

type Signals = Pick<DocumentSignals, 'ownNames' | 'ownFolders' | 'namedAlike' | 'filledAlike'>;

/** Whose a document is, as far as its own words tell. */
interface Profile {
  /** Each between spaces. As a set they would take ten times the memory. */
  words: string;
  /** Words that it never writes in lower case, and the share of its statements that have each. Commonest first. */
  names: [name: string, share: number][];
}

/** A document says early and often whose it is. */
const SAMPLE = 100;
/** A short document is not known by one mention. */
const FEWEST_STATEMENTS = 12;
const CAPITALISED =
  /(?<=[\p{L},] )\p{Lu}[\p{L}\d]+|^\p{Lu}\p{Ll}+\p{Lu}[\p{L}\d]*|^\p{Lu}[\p{L}\d]+(?=['’]s|,? (?:may|will|is|does|has|reserves)\b)/gu;
const MOST_PROFILES = 2000;
const MOST_KNOWN_PAIRS = 50_000;
const MOST_FRAMES = 3000;

/** How two documents that are no versions of one another relate: one owner or two, and one form filled in twice or not. */
export class Strangers {
  private readonly profiles = new Map<number, Profile>();
  private readonly known = new Map<string, Signals>();

  constructor(private readonly corpus: Corpus) {}

  signalsOf(pair: Pair<number>): Signals {
    let signals = this.known.get(pair.join());
    if (!signals) {
      const namedAlike = this.namedAlike(pair);
      // Between other documents, a second changed value is no reason to doubt the first.
      signals = { ...this.ownership(pair), namedAlike, filledAlike: namedAlike > 0 ? this.filledAlike(pair) : 0 };
      if (this.known.size >= MOST_KNOWN_PAIRS) this.known.clear();
      this.known.set(pair.join(), signals);
    }
    return signals;
  }

  /** Both often name someone whom the other never does, and lie in a folder of that name. */
  haveOtherOwners(pair: Pair<number>): boolean {
    const { ownNames, ownFolders } = this.signalsOf(pair);
    return ownNames * (1 + ownFolders) >= 0.1;
  }

  ownership(pair: Pair<number>): Pick<DocumentSignals, 'ownNames' | 'ownFolders'> {
    const profiles = mapPair(pair, (document) => this.profileOf(document));
    const paths = mapPair(pair, (document) => this.corpus.documents[document].name);
    const own = mapPair(profiles, ({ names }, side) => names.filter(([name]) => !profiles[1 - side].words.includes(` ${name} `)));
    const isFolderOwn = (side: 0 | 1): boolean => {
      const folders = wordsOf(paths[side].replace(/[^/]*$/, ''));
      return own[side].some(([name]) => folders.includes(name) && !wordsOf(paths[1 - side]).includes(name));
    };
    return { ownNames: Math.min(...own.map((names) => names[0]?.[1] ?? 0)), ownFolders: SIDES.filter(isFolderOwn).length };
  }

  private namedAlike(pair: Pair<number>): number {
    const documents = mapPair(pair, (document) => this.corpus.documents[document]);
    const titles = mapPair(documents, ({ title = '' }) => wordsOf(title));
    const fileNames = mapPair(documents, ({ name }) => wordsOf(name.replace(/^.*\/|\.\w+$/g, '')));
    const shareAPattern = ([a, b]: Pair<string[]>): boolean =>
      a.some((word) => isTopicWord(word) && b.includes(word)) || [a, b].every((words) => words.some((word) => /\d/.test(word)));
    return [titles, fileNames].filter(shareAPattern).length;
  }

  private filledAlike(pair: Pair<number>): number {
    const { documents, frameOf, textOf } = this.corpus;
    const [a, b] = mapPair(pair, (document) => firstStatements(documents[document], MOST_FRAMES));
    const [frames, texts] = [new Set(a.map((at) => frameOf[at])), new Set(a.map((at) => textOf[at]))];
    const same = b.filter((at) => texts.has(textOf[at])).length;
    const alike = b.filter((at) => frames.has(frameOf[at])).length - same;
    // One of those is the pair itself.
    return Math.max(0, alike - 1) / Math.max(FEWEST_STATEMENTS, Math.min(a.length, b.length));
  }

  private profileOf(document: number): Profile {
    let profile = this.profiles.get(document);
    if (profile) return profile;
    const texts = Array.from(
      this.corpus.load(firstStatements(this.corpus.documents[document], SAMPLE)).values(),
      ({ text }) => text,
    );
    const whole = texts.join('\n');
    const counts = new Map<string, number>();
    for (const text of texts) for (const name of new Set(text.match(CAPITALISED))) counts.set(name, (counts.get(name) ?? 0) + 1);
    const names = [...counts]
      .map(([name, count]): [string, number] => [name.toLowerCase(), count / Math.max(texts.length, FEWEST_STATEMENTS)])
      .sort((one, other) => other[1] - one[1])
      .slice(0, 10)
      .filter(([name]) => isTopicWord(name) && !whole.includes(` ${name} `));
    profile = { words: ['', ...new Set(wordsOf(whole)), ''].join(' '), names };
    if (this.profiles.size >= MOST_PROFILES) this.profiles.clear();
    this.profiles.set(document, profile);
    return profile;
  }
}

function firstStatements({ firstStatement, statementCount }: Document, most: number): number[] {
  return [...range(firstStatement, firstStatement + Math.min(statementCount, most))];
}
