import { resolve } from 'node:path';
import { DedupError } from '../model/errors.js';
import type { Link } from './link.js';
import type { SkipLink } from './skips.js';

const SHORTEST_PREFIX = 4;

/** The skipped files that are named, and the conflicts whose ids start so. Each name must find something. */
export function choose(names: string[], links: Link[], skipLinks: SkipLink[], folder: string): Set<Link | SkipLink> {
  return new Set(
    names.flatMap((name): (Link | SkipLink)[] => {
      const files = skipLinks.filter(({ current }) => resolve(folder, current.document) === resolve(folder, name));
      return files.length > 0 ? files : [conflictWithId(name, links)];
    }),
  );
}

function conflictWithId(name: string, links: Link[]): Link {
  const prefix = name.toLowerCase();
  const matches = links.filter(({ conflict }) => conflict.id.startsWith(prefix));
  if (matches.length === 0) {
    throw new DedupError(`The saved audit has no conflict or skipped file "${name}". Run dedup check to bring it up to date.`);
  }
  if (prefix.length < SHORTEST_PREFIX) throw new DedupError(`Give at least ${SHORTEST_PREFIX} characters of the id "${name}".`);
  if (matches.length > 1) {
    const ids = matches.map(({ conflict }) => conflict.id).join(', ');
    throw new DedupError(`The id "${name}" is ambiguous. Give one of ${ids}.`);
  }
  return matches[0];
}
