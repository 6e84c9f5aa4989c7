import { isShort, leansOnContext, ownHeading, wordsOf } from '../language/wording.js';
import type { Span } from '../model/blocks.js';
import { CELL_SEPARATOR } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import type { Place, Side } from '../model/findings.js';

/** A side in the words of `statement`, with the changed words at `spans`. */
export function sideOf(statement: Statement, spans: Span[], sources: Place[]): Side {
  const merged = mergeSpans(spans);
  const context = contextOf(statement, merged);
  return {
    text: statement.text,
    ...(context && { context }),
    changed: merged.map(([start, end]) => statement.text.slice(start, end)),
    spans: merged,
    superseded: sources.every((source) => source.supersededBy !== undefined),
    sourceCount: sources.length,
    sources,
  };
}

function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The words that name a row's changed cells, or a statement that is too short to name itself. */
function contextOf(statement: Statement, spans: Span[]): string | undefined {
  const { text, columns = [], lead } = statement;
  const changedColumns = spans.map(([start]) => columns[text.slice(0, start).split(CELL_SEPARATOR).length - 1]).filter(Boolean);
  if (changedColumns.length > 0) return [...new Set(changedColumns)].join(', ');
  return statement.kind !== 'heading' && (isShort(wordsOf(text)) || leansOnContext(statement))
    ? (lead ?? ownHeading(statement))
    : undefined;
}
