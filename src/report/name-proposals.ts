import type { NameProposal } from '../merge/proposed-names.js';
import type { Settings } from '../model/settings.js';
import { counted } from './phrases.js';

type Names = Settings['names'];

export function namesPhrase({ names, texts }: NameProposal): string {
  return `${names.join(' / ')}: the only difference in ${counted(texts, 'text')}`;
}

/** The config's `names` with a proposal confirmed. It stays a plain list, or one list for each glob. */
export function withNames({ names, documents }: NameProposal, configured: Names): Names {
  const added = (earlier: string[] = []): string[] => [...new Set([...earlier, ...names])];
  if (Array.isArray(configured)) return added(configured);
  const byGlob = new Map(Object.entries(configured));
  for (const document of documents) byGlob.set(document, added(byGlob.get(document)));
  return Object.fromEntries(byGlob);
}

/** The line to paste into the config. */
export function namesSetting(proposal: NameProposal, configured: Names): string {
  return `"names": ${JSON.stringify(withNames(proposal, configured), null, 1).replace(/\n */g, ' ')}`;
}
