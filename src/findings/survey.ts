import { ownNames } from '../compare/own-names.js';
import type { Corpus, Statement } from '../model/corpus.js';
import type { Circumstances, Judgement, Passage } from '../model/judgement.js';
import type { Settings } from '../model/settings.js';
import { DisjointSets } from '../text/disjoint-sets.js';
import type { Family } from '../versions/families.js';
import type { Versions } from '../versions/find-versions.js';

export type Judge = (a: Passage, b: Passage, circumstances: Circumstances) => Judgement;

/** A document's place among its versions. */
export interface Standing {
  family: Family;
  /** Absent where the order is unknown. */
  step?: number;
}

/** The corpus, and what is known of how its documents and statements belong together. */
export class Survey {
  /** A lineage is one statement through all the versions of its document. Alignment joins them. */
  readonly lineages: DisjointSets;
  private readonly standings = new Map<number, Standing>();
  private readonly names = new Map<number, string[]>();
  private readonly owners = new Map<number, Set<number>>();
  private readonly lineagesOfText = new Map<number, Set<number>>();

  constructor(
    readonly corpus: Corpus,
    readonly settings: Settings,
    readonly versions: Versions,
    readonly judge: Judge,
  ) {
    this.lineages = new DisjointSets(corpus.textOf.length);
    for (const family of versions.families) {
      for (const document of family.unplaced) this.standings.set(document, { family });
      family.steps.forEach((documents, step) => {
        for (const document of documents) this.standings.set(document, family.orderedBy ? { family, step } : { family });
      });
    }
  }

  standingOf(statement: number): Standing | undefined {
    return this.standings.get(this.corpus.documentOf[statement]);
  }

  /** Equal for statements that one document makes, in whichever version. A record without a source speaks for itself. */
  ownerOf(statement: number): number {
    const document = this.corpus.documentOf[statement];
    if (this.corpus.documents[document].loose) return -1 - this.corpus.chunkOf[statement];
    return this.standings.get(document)?.family.steps[0][0] ?? document;
  }

  /** Whether one document holds both texts, in one version or in two. */
  shareOwner(a: number, b: number): boolean {
    return this.meet(a, b, this.owners, (statement) => this.ownerOf(statement));
  }

  /** Whether the texts are two versions of one statement. Ask only once all versions are aligned. */
  shareLineage(a: number, b: number): boolean {
    return this.meet(a, b, this.lineagesOfText, (statement) => this.lineages.find(statement));
  }

  passageOf({ text, kind, lead, columns, cut, place }: Statement): Passage {
    const document = place.documentIndex;
    const names = this.names.get(document) ?? ownNames(this.corpus.documents[document], this.settings.names);
    this.names.set(document, names);
    return { text, kind, lead, columns, cut, names };
  }

  private meet(a: number, b: number, cache: Map<number, Set<number>>, keyOf: (statement: number) => number): boolean {
    const [inA, inB] = [this.corpus.occurrences(a), this.corpus.occurrences(b)];
    const [few, many, frequent] = inA.length <= inB.length ? [inA, inB, b] : [inB, inA, a];
    if (many.length === 1) return keyOf(few[0]) === keyOf(many[0]);
    const keys = cache.get(frequent) ?? new Set(Array.from(many, keyOf));
    cache.set(frequent, keys);
    return few.some((statement) => keys.has(keyOf(statement)));
  }
}
