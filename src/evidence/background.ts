import { ownNames } from '../compare/own-names.js';
import type { Corpus, Statement } from '../model/corpus.js';
import type { Passage } from '../model/judgement.js';
import type { Settings } from '../model/settings.js';
import type { Pair } from '../terms/term.js';
import { membersOf } from '../versions/families.js';
import { areOfOneSeries, type Versions } from '../versions/find-versions.js';
import { areOfOtherReleases } from '../versions/releases.js';
import { Strangers } from './strangers.js';

/** Why two statements are no conflict, whatever their words. */
export const APART = {
  oneDocument: 'They stand in different places of one document, so they speak of different things',
  series: 'They stand in the notes of different releases or occasions',
  quoted: 'One of them only quotes an earlier message',
};

/** What follows from a document and its other versions alone. */
interface ByDocument {
  /** The first of its versions. */
  firstVersions: Uint32Array;
  /** Documents that look like versions of one another, though nothing says which is the newer. */
  unordered: Set<number>;
  withVersions: Set<number>;
  names: Map<number, string[]>;
}

/**
 * The corpus, and what is known of how its documents belong together. What is drawn from the whole corpus belongs in a field
 * of this class, filled by the constructor: a saved comparison is used again only while those fields stay the same.
 */
export class Background {
  readonly strangers: Strangers;
  readonly byDocument: ByDocument;
  /** "2021/" and "2024/", where the one folder holds older versions of documents in the other. */
  readonly snapshots = new Set<string>();

  constructor(
    readonly corpus: Corpus,
    readonly versions: Versions,
    readonly settings: Pick<Settings, 'names' | 'threshold' | 'minConfidence'>,
  ) {
    const { documents } = corpus;
    this.strangers = new Strangers(corpus);
    const firstVersions = new Uint32Array(documents.length).map((_, document) => document);
    const [unordered, withVersions] = [new Set<number>(), new Set<number>()];
    this.byDocument = { firstVersions, unordered, withVersions, names: new Map() };
    for (const family of versions.families) {
      const { steps, orderedBy } = family;
      if (!orderedBy) for (const document of steps.flat()) unordered.add(document);
      for (const document of membersOf(family)) {
        firstVersions[document] = steps[0][0];
        withVersions.add(document);
      }
    }
    for (const [older, { document: newer }] of versions.successors) {
      const folders = partingFolders([documents[older].name, documents[newer].name]);
      if (folders) this.snapshots.add(folders);
    }
  }

  /** Equal for statements that one document makes, in whichever version. A record without a source speaks for itself. */
  speakerOf(statement: number): number {
    const document = this.corpus.documentOf[statement];
    return this.corpus.documents[document].loose ? -1 - this.corpus.chunkOf[statement] : this.byDocument.firstVersions[document];
  }

  hasVersions(document: number): boolean {
    return this.byDocument.withVersions.has(document);
  }

  isUnordered(document: number): boolean {
    return this.byDocument.unordered.has(document);
  }

  /** Whether the first stands in an older snapshot of the corpus than the second. */
  isInOlderSnapshot([a, b]: Pair<Statement>): boolean {
    return this.snapshots.size > 0 && this.snapshots.has(partingFolders([a.place.document, b.place.document]) ?? '');
  }

  /** Each two folders of which the first is an older snapshot of the second. */
  snapshotFolders(): Pair<string>[] {
    return Array.from(this.snapshots, (folders) => folders.split('\n') as Pair<string>);
  }

  whyApart(ends: Pair<Statement>): string | undefined {
    const [a, b] = ends;
    if (a.quoted || b.quoted) return APART.quoted;
    const isSeries = areOfOneSeries(this.versions, a.place.documentIndex, b.place.documentIndex);
    return isSeries || areOfOtherReleases(this.corpus, ends) ? APART.series : undefined;
  }

  passageOf({ text, kind, lead, headings, columns, cut, code, doubtful, place }: Statement): Passage {
    let names = this.byDocument.names.get(place.documentIndex);
    if (!names) {
      names = ownNames(this.corpus.documents[place.documentIndex], this.settings.names);
      this.byDocument.names.set(place.documentIndex, names);
    }
    return { text, kind, lead, headings, columns, cut, code, doubtful, names };
  }
}

/** The two paths up to the folders in which they part. Undefined where they lie in one folder. */
function partingFolders([a, b]: Pair<string>): string | undefined {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [endA, endB] = [a.indexOf('/', at), b.indexOf('/', at)];
  return endA < 0 || endB < 0 ? undefined : `${a.slice(0, endA)}\n${b.slice(0, endB)}`;
}
