import type { Profile } from './rules.js';
import { compareWordings } from './same-text.js';
import type { Wording } from './wording.js';

/** The rule that keeps a chunk out of a group. `scope` is any difference of audience. */
export type Objection = 'scope' | 'unread' | 'keepApart' | 'place' | 'words';

/** A test for texts that is looser than the safe differences of spelling. */
export type Leeway = (a: Wording, b: Wording) => boolean;

/** Where the members stand in one document. A record that was collapsed before tells no fields for its other sources. */
interface Section {
  heading?: string;
  fields?: string;
}

/** Each is compared with every newcomer. */
const MOST_WORDINGS = 200;

/**
 * Chunks that may be one. Each may merge with every other, so nothing drifts along a chain of small steps, and any of them can
 * be the survivor.
 */
export class MergeGroup {
  private readonly wordings = new Map<string, { wording: Wording; document?: string }>();
  private readonly sections = new Map<string, Section>();

  constructor(readonly first: Profile) {
    this.add(first);
  }

  /** Undefined where the chunk may join. */
  objection(profile: Profile, leeway?: Leeway): Objection | undefined {
    const { first } = this;
    if (profile.scope !== first.scope || profile.audience.key !== first.audience.key) return 'scope';
    return this.objectionBesideAudience(profile, leeway);
  }

  objectionBesideAudience(profile: Profile, leeway?: Leeway): Objection | undefined {
    const isolation = profile.isolation ?? this.first.isolation;
    if (isolation) return isolation;
    if (profile.traces !== this.first.traces) return 'unread';
    if (!this.fitsWording(profile, leeway)) return 'words';
    return this.fitsPlace(sectionsOf(profile)) ? undefined : 'place';
  }

  add(profile: Profile): void {
    const { wording, locations } = profile;
    if (!this.wordings.has(wording.text)) this.wordings.set(wording.text, { wording, document: locations[0].document });
    this.addSections(sectionsOf(profile));
  }

  /**
   * Takes in a group of exact copies, if all of them may join. Their wording is then gone for good, so later chunks are compared
   * only with what this group had.
   */
  absorb(copies: MergeGroup, leeway: Leeway): boolean {
    if (this.objection(copies.first, leeway) || !this.fitsPlace([...copies.sections])) return false;
    this.addSections(copies.sections);
    return true;
  }

  private addSections(sections: Iterable<[string, Section]>): void {
    for (const [document, section] of sections) {
      if (this.sections.get(document)?.fields === undefined) this.sections.set(document, section);
    }
  }

  /** A document that says the same of two products says two things. */
  private fitsWording({ wording, locations: [{ document }] }: Profile, leeway?: Leeway): boolean {
    if (this.wordings.has(wording.text) && wording.names.length === 0) return true;
    if (this.wordings.size >= MOST_WORDINGS && !this.wordings.has(wording.text)) return false;
    for (const other of this.wordings.values()) {
      const maySwapNames = document === undefined || document !== other.document;
      if (!compareWordings(other.wording, wording, maySwapNames) && !leeway?.(other.wording, wording)) return false;
    }
    return true;
  }

  private fitsPlace(sections: [string, Section][]): boolean {
    return sections.every(([document, { heading, fields }]) => {
      const known = this.sections.get(document);
      return !known || (known.heading === heading && (known.fields ?? fields) === (fields ?? known.fields));
    });
  }
}

/** Chunks that name no document may be of the same one. */
function sectionsOf({ locations, audience }: Profile): [string, Section][] {
  return locations.map(({ document = '', heading }, at) => [
    document,
    { heading, fields: at === 0 ? audience.headings : undefined },
  ]);
}
