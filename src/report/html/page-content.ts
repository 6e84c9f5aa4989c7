import { type Finding, LISTED_SOURCES, type RepeatedText, type Side, type Source } from '../../model/findings.js';
import { excerpt, startOf } from '../marked-text.js';
import { sharedFolder } from '../names.js';
import { VERDICTS } from '../options.js';
import { changePhrase, copyShare, kindsOf, narrowingPhrase } from '../phrases.js';
import type { Selection } from '../selection.js';
import { type Surroundings, surroundingsOf } from '../surroundings.js';
import { wordDiff } from '../word-diff.js';
import type { PageBand, PageFinding, PageOverview, PageSide, PageText } from './page-data.js';

const SIDES_LISTED = 50;
const CONTEXT_LENGTH = 220;
/** The text around a finding doubles its weight. Past these many of one verdict, `dedup show` has it. */
const FINDINGS_WITH_CONTEXT = 2000;
const EXAMPLE_LENGTH = 200;
const REPEATED_LENGTH = 5000;

export function pageOverview(selection: Selection): PageOverview {
  const { overview, audit } = selection;
  const { summary, skipped, identicalDocuments, removed, replacements, copiesByDocument, overlaps } = overview;
  return {
    ...{ summary, skipped, identicalDocuments, removed, replacements, copiesByDocument, overlaps },
    counts: selection.tally().counts,
    folder: sharedFolder(audit.documents()),
    copyShare: copyShare(overview),
    narrowing: selection.isNarrowed ? narrowingPhrase(selection) : undefined,
    threshold: overview.settings.threshold,
    // Its examples come from any document, and an owner's part must hold nothing but that part.
    histogram: selection.isWanted ? [] : pageBands(selection),
    top: Array.from(selection.texts('repeated'), pageText),
    passages: Array.from(selection.texts('passages'), pageText),
  };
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

function pageText({ id, text, count, documents, sources }: RepeatedText): PageText {
  return { id, text: startOf(text, REPEATED_LENGTH), count, documents, sources: sources.map(pageSource) };
}

function pageSource({ document, line, page, heading, chunk, text, supersededBy }: Source): Source {
  return { document, line, page, heading, chunk: (line ?? page) ? undefined : chunk, text, supersededBy };
}

export function* pageFindings(selection: Selection): Iterable<PageFinding> {
  for (const verdict of VERDICTS) {
    const leading = [...selection.findings(verdict)].slice(0, FINDINGS_WITH_CONTEXT);
    const texts = leading
      .flatMap((finding): Side[] => finding.sides.slice(0, SIDES_LISTED))
      .flatMap(({ text, sources }) => sources.slice(0, 1).map((place) => ({ text, place })));
    const surroundings = surroundingsOf(selection.audit, texts, CONTEXT_LENGTH);
    let rank = 0;
    for (const finding of selection.findings(verdict, { allSources: true })) {
      const around = leading[rank++]?.sides.map((side) => surroundings.get(side.sources[0]));
      yield { ...pageFinding(finding, around), status: selection.statusOf(finding) };
    }
  }
}

function pageFinding(finding: Finding, around: (Surroundings | undefined)[] = []): PageFinding {
  const { id, verdict, why } = finding;
  const sides = verdict === 'quotation' ? withQuoteMarked(finding.sides) : finding.sides;
  return {
    ...{ id, verdict, why, kinds: kindsOf(finding), change: changePhrase(finding), sideCount: sides.length },
    ...('relation' in finding && {
      relation: finding.relation,
      orderedBy: finding.orderedBy,
      confidence: finding.confidence,
      evidence: finding.evidence,
      recurs: finding.recurs,
    }),
    sides: sides.slice(0, SIDES_LISTED).map((side, index) => pageSide(side, around[index])),
    documents: [...new Set(sides.flatMap((side) => side.sources.map((source) => source.document)))],
  };
}

function withQuoteMarked([quoted, ...holders]: Side[]): Side[] {
  const marked = holders.map((side): Side => {
    const start = side.text.indexOf(quoted.text);
    return start < 0 ? side : { ...side, spans: [[start, start + quoted.text.length]] };
  });
  return [quoted, ...marked];
}

function pageSide({ text, spans, context, superseded, sourceCount, sources }: Side, around?: Surroundings): PageSide {
  return { text, spans, context, superseded, sourceCount, sources: sources.slice(0, LISTED_SOURCES).map(pageSource), around };
}
