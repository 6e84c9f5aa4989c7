import type { Finding, RepeatedText, Side, Source } from '../../model/findings.js';
import type { Status } from '../options.js';

// Each shape names its fields one by one. They are a contract, and the audit's own numbers must not slip into it.

export function sourceJson({ document, line, page, heading, chunk, text, supersededBy }: Source): Source {
  return { document, line, page, heading, chunk, text, supersededBy };
}

export function repeatedJson({ id, text, count, documents, sources }: RepeatedText): object {
  return { id, text, count, documents, sources: sources.map(sourceJson) };
}

function sideJson({ text, context, changed, superseded, sourceCount, sources }: Side): object {
  return { text, context, changed, superseded, sourceCount, sources: sources.map(sourceJson) };
}

function verdictFields(finding: Finding): object {
  switch (finding.verdict) {
    case 'conflict':
      return { kinds: finding.kinds, relation: finding.relation, orderedBy: finding.orderedBy ?? null };
    case 'explained':
      return { reason: finding.reason };
    case 'paraphrase':
      return { similarity: Number(finding.similarity.toFixed(4)), valuesDiffer: finding.valuesDiffer };
    default:
      return {};
  }
}

export function findingJson(finding: Finding, status?: Status): object {
  return { id: finding.id, status, ...verdictFields(finding), why: finding.why, sides: finding.sides.map(sideJson) };
}
