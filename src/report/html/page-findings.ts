import { isDisagreement } from '../../gate/refile.js';
import { type Finding, LISTED_SOURCES, type Side, type Source } from '../../model/findings.js';
import { VERDICTS } from '../options.js';
import { changePhrase, kindsOf } from '../phrases.js';
import type { Selection } from '../selection.js';
import { type Surroundings, surroundingsOf } from '../surroundings.js';
import type { PageFinding, PageSide } from './page-data.js';

const SIDES_LISTED = 50;
const CONTEXT_LENGTH = 220;
/** The text around a finding doubles its weight. Past these many of one verdict, `dedup show` has it. */
const FINDINGS_WITH_CONTEXT = 2000;

export function pageSource({ document, line, page, heading, chunk, text, supersededBy }: Source): Source {
  return { document, line, page, heading, chunk: (line ?? page) ? undefined : chunk, text, supersededBy };
}

export function* pageFindings(selection: Selection): Iterable<PageFinding> {
  for (const verdict of VERDICTS) {
    const leading: Finding[] = [];
    for (const finding of selection.findings(verdict)) if (leading.push(finding) === FINDINGS_WITH_CONTEXT) break;
    const texts = leading
      .flatMap((finding): Side[] => finding.sides.slice(0, SIDES_LISTED))
      .flatMap(({ text, sources }) => sources.slice(0, 1).map((place) => ({ text, place })));
    const surroundings = surroundingsOf(selection.audit, texts, CONTEXT_LENGTH, 'section');
    let rank = 0;
    for (const finding of selection.findings(verdict, { allSources: true })) {
      const around = leading[rank++]?.sides.map((side) => surroundings.get(side.sources[0]));
      const owners = selection.ownersOf(finding);
      yield {
        ...pageFinding(finding, around),
        status: selection.statusOf(finding),
        decided: selection.decidedOf(finding),
        owners: owners.length > 0 ? owners : undefined,
      };
    }
  }
}

function pageFinding(finding: Finding, around: (Surroundings | undefined)[] = []): PageFinding {
  const { id, verdict, why } = finding;
  const sides = verdict === 'quotation' ? withQuoteMarked(finding.sides) : finding.sides;
  const { relation, orderedBy, confidence, evidence, recurs }: Partial<PageFinding> = isDisagreement(finding) ? finding : {};
  return {
    ...{ id, verdict, why, kinds: kindsOf(finding), change: changePhrase(finding), sideCount: sides.length },
    ...{ relation, orderedBy, confidence, evidence, recurs },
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
