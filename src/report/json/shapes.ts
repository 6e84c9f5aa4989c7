import type { Decided } from '../../model/decisions.js';
import type { Finding, Place, RepeatedText, Side, Source } from '../../model/findings.js';
import type { Status } from '../options.js';

// Each shape names its fields one by one. They are a contract, and the audit's own numbers must not slip into it.

interface Standing {
  status?: Status;
  decided?: Decided;
}

type SourceShape = (place: Place) => object;

export function sourceJson({ document, line, page, heading, chunk, text, supersededBy }: Source): Source {
  return { document, line, page, heading, chunk, text, supersededBy };
}

export function repeatedJson({ id, text, count, documents, sources }: RepeatedText, source: SourceShape = sourceJson): object {
  return { id, text, count, documents, sources: sources.map(source) };
}

function sideJson({ text, context, changed, superseded, sourceCount, sources }: Side, source: SourceShape): object {
  return { text, context, changed, superseded, sourceCount, sources: sources.map(source) };
}

function verdictFields(finding: Finding): object {
  switch (finding.verdict) {
    case 'conflict':
    case 'possible': {
      const { kinds, relation, orderedBy = null, confidence, recurs } = finding;
      return { kinds, relation, orderedBy, confidence, recurs };
    }
    case 'explained':
      return { reason: finding.reason };
    case 'paraphrase':
      return { similarity: Number(finding.similarity.toFixed(4)), valuesDiffer: finding.valuesDiffer };
    default:
      return {};
  }
}

export function findingJson(finding: Finding, { status, decided }: Standing, source: SourceShape = sourceJson): object {
  const sides = finding.sides.map((side) => sideJson(side, source));
  const evidence = 'kinds' in finding ? finding.evidence?.map(({ signal, weight }) => ({ signal, weight })) : undefined;
  return {
    id: finding.id,
    status,
    decision: decided?.decision,
    decisionReason: decided?.reason,
    ...verdictFields(finding),
    why: finding.why,
    evidence,
    sides,
  };
}
