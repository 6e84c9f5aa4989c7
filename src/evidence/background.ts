import { ownNames } from '../compare/own-names.js';
import type { Corpus, Statement } from '../model/corpus.js';
import type { Passage } from '../model/judgement.js';
import type { Settings } from '../model/settings.js';
import type { Pair } from '../terms/term.js';
import { areOfOneSeries, type Versions } from '../versions/find-versions.js';
import { areOfOtherReleases } from '../versions/releases.js';
import { Strangers } from './strangers.js';

/** Why two statements are no conflict, whatever their words. */
export const APART = {
  oneDocument: 'They stand in different places of one document, so they speak of different things',
  series: 'They stand in the notes of different releases or occasions',
  quoted: 'One of them only quotes an earlier message',
};

/** The corpus, and what is known of how its documents belong together. */
export class Background {
  readonly strangers: Strangers;
  /** By document: the first of its versions. */
  private readonly firstVersions: Uint32Array;
  /** "2021/" and "2024/", where the one folder holds older versions of documents in the other. */
  private readonly snapshots = new Set<string>();
  /** Documents that look like versions of one another, though nothing says which is the newer. */
  private readonly unordered = new Set<number>();
  private readonly names = new Map<number, string[]>();

  constructor(
    readonly corpus: Corpus,
    readonly versions: Versions,
    readonly settings: Pick<Settings, 'names' | 'threshold' | 'minConfidence'>,
  ) {
    const { documents } = corpus;
    this.strangers = new Strangers(corpus);
    this.firstVersions = new Uint32Array(documents.length).map((_, document) => document);
    for (const { steps, unplaced, orderedBy } of versions.families) {
      if (!orderedBy) for (const document of steps.flat()) this.unordered.add(document);
      for (const document of [...steps.flat(), ...unplaced]) this.firstVersions[document] = steps[0][0];
    }
    for (const [older, { document: newer }] of versions.successors) {
      const folders = partingFolders([documents[older].name, documents[newer].name]);
      if (folders) this.snapshots.add(folders);
    }
  }

  /** Equal for statements that one document makes, in whichever version. A record without a source speaks for itself. */
  speakerOf(statement: number): number {
    const document = this.corpus.documentOf[statement];
    return this.corpus.documents[document].loose ? -1 - this.corpus.chunkOf[statement] : this.firstVersions[document];
  }

  isUnordered(document: number): boolean {
    return this.unordered.has(document);
  }

  /** Whether the first stands in an older snapshot of the corpus than the second. */
  isInOlderSnapshot([a, b]: Pair<Statement>): boolean {
    return this.snapshots.size > 0 && this.snapshots.has(partingFolders([a.place.document, b.place.document]) ?? '');
  }

  whyApart(ends: Pair<Statement>): string | undefined {
    const [a, b] = ends;
    if (a.quoted || b.quoted) return APART.quoted;
    const isSeries = areOfOneSeries(this.versions, a.place.documentIndex, b.place.documentIndex);
    return isSeries || areOfOtherReleases(this.corpus, ends) ? APART.series : undefined;
  }

  passageOf({ text, kind, lead, headings, columns, cut, code, doubtful, place }: Statement): Passage {
    let names = this.names.get(place.documentIndex);
    if (!names) {
      names = ownNames(this.corpus.documents[place.documentIndex], this.settings.names);
      this.names.set(place.documentIndex, names);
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
