import { hashText } from '../text/hash.js';
import { MergeGroup } from './group.js';
import { type Profile, readersOf } from './rules.js';

/** Where so many groups all refuse a chunk, the text is a template. It may still join its exact copies. */
const MOST_TRIED = 20;

/** Sorts chunks that are probably copies into the groups that may merge. */
export class Sorter {
  private readonly groups = new Map<string, MergeGroup[]>();

  /** The first group that takes the chunk, or else a new one. `isAllowed` may refuse more. */
  place(profile: Profile, isAllowed: (group: MergeGroup) => boolean = () => true): MergeGroup {
    if (profile.isolation) return new MergeGroup(profile);
    const keys = keysOf(profile);
    for (const key of keys) {
      const group = this.groups.get(key)?.find((other) => isAllowed(other) && !other.objection(profile));
      group?.add(profile);
      if (group) return group;
    }
    const group = new MergeGroup(profile);
    for (const key of keys) {
      const alike = this.groups.get(key) ?? [];
      if (alike.length < MOST_TRIED) this.groups.set(key, [...alike, group]);
    }
    return group;
  }
}

/** Best first: the same text under the same heading, the same text, and any text of the same audience. */
function keysOf(profile: Profile): string[] {
  const { wording, traces, locations } = profile;
  const readers = readersOf(profile);
  const text = `${readers}\n${hashText(`${traces}\0${wording.text}`)}`;
  return [`${text}\n${locations[0].heading ?? ''}`, text, readers];
}
