import { excerpt } from '../marked-text.js';
import { namesPhrase, namesSetting } from '../name-proposals.js';
import { sharedFolder } from '../names.js';
import { copyShare, narrowingPhrase } from '../phrases.js';
import type { Selection } from '../selection.js';
import { wordDiff } from '../word-diff.js';
import type { Capped, PageBand, PageCorpus, PageOverview } from './page-data.js';
import { pageTexts } from './page-texts.js';

const EXAMPLE_LENGTH = 200;
const ROWS_CARRIED = 1000;

export function pageOverview(selection: Selection): PageOverview {
  return {
    folder: sharedFolder(selection.audit.documents()),
    narrowing: selection.isNarrowed ? narrowingPhrase(selection) : undefined,
    placeFlags: selection.options.placeFlags ?? [],
    corpus: pageCorpus(selection),
  };
}

function pageCorpus(selection: Selection): PageCorpus {
  const { overview } = selection;
  const names = selection.proposedNames().map((proposal) => ({
    phrase: namesPhrase(proposal),
    setting: namesSetting(proposal, overview.settings.names),
  }));
  return {
    summary: overview.summary,
    copyShare: copyShare(overview),
    skipped: capped(overview.skipped),
    identicalDocuments: capped(overview.identicalDocuments),
    removed: capped(overview.removed),
    replacements: capped(overview.replacements),
    notReplaced: capped(selection.notReplaced()),
    copiesByDocument: capped(overview.copiesByDocument),
    overlaps: capped(overview.overlaps),
    names: capped(names),
    threshold: overview.settings.threshold,
    // Its examples come from any document, and an owner's part must hold nothing but that part.
    histogram: selection.isWanted ? [] : pageBands(selection),
    repeated: pageTexts(selection, 'repeated'),
    passage: pageTexts(selection, 'passages'),
  };
}

function capped<T>(rows: T[]): Capped<T> {
  return { rows: rows.slice(0, ROWS_CARRIED), total: rows.length };
}

function pageBands({ overview }: Selection): PageBand[] {
  return overview.histogram.map((band) => ({
    ...band,
    examples: band.examples.map(({ a, b }) => {
      const [first, second] = wordDiff(a, b);
      return [excerpt(first, EXAMPLE_LENGTH), excerpt(second, EXAMPLE_LENGTH)];
    }),
  }));
}
