import type { Background } from '../../evidence/background.js';
import type { Corpus } from '../../model/corpus.js';
import { firstIndex } from '../../text/search.js';
import { membersOf } from '../../versions/families.js';

/**
 * The corpus as one comparison sees it. A text leads to no document but those that the comparison's key covers (see keys.ts),
 * so a signal that asked for the others would get the same answer whatever became of them.
 */
export class Sight {
  /** What a comparison is given. */
  readonly narrow: Background;
  private readonly corpus: Corpus;
  /** By document, where it has other versions. */
  private readonly families = new Map<number, number[]>();
  private texts: number[] = [];
  private documents: number[] | undefined;

  constructor(readonly whole: Background) {
    const { corpus, versions } = whole;
    this.corpus = corpus;
    for (const members of versions.families.map(membersOf)) for (const member of members) this.families.set(member, members);
    const narrowed: Corpus = { ...corpus, occurrences: (text) => this.occurrences(text) };
    // All else is shared, so that no document's profile is made twice.
    this.narrow = Object.create(whole, { corpus: { value: narrowed } });
  }

  /** The documents and their other versions. */
  turnToFamilies(documents: number[]): void {
    this.texts = [];
    this.documents = this.withVersions(documents);
  }

  /** Every document that holds one of the texts, and its other versions. */
  turnToTexts(texts: number[]): void {
    this.texts = texts;
    this.documents = undefined;
  }

  private occurrences(text: number): Uint32Array {
    const all = this.corpus.occurrences(text);
    if (this.texts.includes(text)) return all;
    const { documentOf } = this.corpus;
    this.documents ??= this.holdersWithVersions();
    const { documents } = this;
    if (all.length <= documents.length) {
      const isInSight = (document: number): boolean =>
        documents[firstIndex(documents.length, (at) => documents[at] >= document)] === document;
      return all.filter((statement) => isInSight(documentOf[statement]));
    }
    // Boilerplate may stand in a million documents.
    const startOf = (document: number): number => firstIndex(all.length, (at) => documentOf[all[at]] >= document);
    return Uint32Array.from(documents.flatMap((document) => [...all.subarray(startOf(document), startOf(document + 1))]));
  }

  private holdersWithVersions(): number[] {
    const { occurrences, documentOf } = this.corpus;
    const holders = this.texts.flatMap((text) => Array.from(occurrences(text), (statement) => documentOf[statement]));
    return this.withVersions(holders);
  }

  private withVersions(documents: number[]): number[] {
    const families = new Set(documents.map((document) => this.families.get(document) ?? document));
    return [...families].flat().sort((a, b) => a - b);
  }
}
