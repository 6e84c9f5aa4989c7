import type { FindingVerdict } from '../../model/findings.js';
import type { Selection } from '../selection.js';
import { jsonDocument } from './json-text.js';
import { findingJson, repeatedJson } from './shapes.js';

export function jsonReport(selection: Selection): Iterable<string> {
  const { summary, settings, identicalDocuments, replacements, overlaps, removed, skipped } = selection.overview;
  const { conflict, possible, explained, reworded, variant, quotation } = selection.tally().counts;
  return jsonDocument({
    summary: {
      documents: summary.documents,
      chunks: summary.chunks,
      distinctChunks: summary.distinctChunks,
      conflicts: summary.conflicts,
    },
    counts: { conflicts: conflict, possible, explained, reworded, variants: variant, quotations: quotation },
    top: texts(selection, 'repeated'),
    passages: texts(selection, 'passages'),
    conflicts: findings(selection, 'conflict'),
    possible: findings(selection, 'possible'),
    paraphrases: settings.semantic ? findings(selection, 'paraphrase') : undefined,
    explained: findings(selection, 'explained'),
    reworded: findings(selection, 'reworded'),
    variants: findings(selection, 'variant'),
    quotations: findings(selection, 'quotation'),
    replacements,
    notReplaced: selection.notReplaced(),
    proposedNames: selection.proposedNames(),
    identicalDocuments,
    overlaps,
    removed,
    skipped,
    otherFiles: selection.overview.otherFileNames ?? [],
  });
}

function* texts(selection: Selection, list: 'repeated' | 'passages'): Iterable<object> {
  for (const text of selection.texts(list)) yield repeatedJson(text);
}

function* findings(selection: Selection, verdict: FindingVerdict): Iterable<object> {
  if (!selection.lists(verdict)) return;
  for (const finding of selection.findings(verdict)) {
    yield findingJson(finding, { status: selection.statusOf(finding), decided: selection.decidedOf(finding) });
  }
}
