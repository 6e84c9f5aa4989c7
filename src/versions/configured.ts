import { globMatcher } from '../text/globs.js';
import type { Mark } from './marks.js';

/** A document's place in one of the config's `versions` lists. */
export interface Configured {
  /** Equal for the versions of one document. */
  key: string;
  mark: Mark;
}

const wordsOf = (path: string): string[] => path.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** By document. Where a glob matches many documents, they pair up by the part of the path that the glob leaves open. */
export function configuredVersions(names: string[], lists: string[][]): Map<number, Configured> {
  const configured = new Map<number, Configured>();
  lists.forEach((globs, list) => {
    const matched = globs
      .map((glob) => globMatcher([glob]))
      .map((matches) => [...names.keys()].filter((document) => matches(names[document])));
    const isOneDocument = matched.every((documents) => documents.length <= 1);
    globs.forEach((glob, rank) => {
      for (const document of matched[rank]) {
        const key = `${list}:${isOneDocument ? '' : openPart(names[document], glob)}`;
        if (!configured.has(document)) configured.set(document, { key, mark: { kind: 'release', text: glob, rank: [rank] } });
      }
    });
  });
  return configured;
}

function openPart(name: string, glob: string): string {
  const words = wordsOf(name.replace(/\.[a-z]+$/i, ''));
  for (const fixed of wordsOf(glob)) {
    if (words.includes(fixed)) words.splice(words.indexOf(fixed), 1);
  }
  return words.join(' ');
}
