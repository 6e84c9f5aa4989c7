import { hasFewTopics, leansOnContext, ownHeading, scanWords, WORD, wordsOf } from '../language/wording.js';
import { CELL_SEPARATOR, type Span } from '../model/blocks.js';
import type { Statement } from '../model/corpus.js';
import { type Finding, LISTED_SOURCES, type Outline, type Place, type Side } from '../model/findings.js';

const LONGEST_QUOTE = 60;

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

/** Gives an outline's sides their texts and places. `loaded` holds its statements. */
export function fillOutline({ outlined, why, ...rest }: Outline, loaded: Map<number, Statement>): Finding {
  const statementAt = (index: number): Statement => loaded.get(index) as Statement;
  const speakers = outlined.map(({ statements }) => statementAt(statements[0]));
  const sides = outlined.map(({ statements, spans }, at) => {
    const places = statements.map((index) => statementAt(index).place);
    return sideOf(speakers[at], spans ?? differingWords(speakers[at].text, speakers[at === 0 ? 1 : 0].text), places);
  });
  const [a, b] = sides;
  return { ...rest, sides, why: explainVerdict(why, [a.text, b.text], [a.spans, b.spans]) };
}

export function withListedSources<F extends Finding>(finding: F): F {
  return { ...finding, sides: finding.sides.map((side) => ({ ...side, sources: side.sources.slice(0, LISTED_SOURCES) })) };
}

/** The reason with the changed words behind it: They disagree in a number: "forty" / "ninety". */
export function explainVerdict(why: string, texts: [string, string], changed: Span[][]): string {
  if (changed.every(({ length }) => length === 0)) return `${why}.`;
  const quotes = changed.map((spans, side) => {
    const words = spans.map((span) => texts[side].slice(...span)).join(' … ');
    if (words === '') return 'nothing';
    return `"${words.length > LONGEST_QUOTE ? `${[...words.slice(0, LONGEST_QUOTE)].slice(0, -1).join('')}…` : words}"`;
  });
  return `${why}: ${quotes.join(' / ')}.`;
}

/** The runs of words in a text that another lacks. */
function differingWords(text: string, other: string): Span[] {
  const known = new Set(wordsOf(other));
  const spans: Span[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (known.has(word.toLowerCase())) continue;
    const last = spans.at(-1);
    if (last && index - last[1] <= 1) last[1] = index + word.length;
    else spans.push([index, index + word.length]);
  }
  return spans;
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

/** The words that name a row's changed cells, or a statement that doesn't name itself, or whose lead-in is all that changed. */
function contextOf(statement: Statement, spans: Span[]): string | undefined {
  const { text, columns = [], lead } = statement;
  const changedColumns = spans.map(([start]) => columns[text.slice(0, start).split(CELL_SEPARATOR).length - 1]).filter(Boolean);
  if (changedColumns.length > 0) return [...new Set(changedColumns)].join(', ');
  const needsContext =
    hasFewTopics(scanWords(text)) || leansOnContext(statement) || (spans.length === 0 && statement.kind === 'item');
  return statement.kind !== 'heading' && needsContext ? (lead ?? ownHeading(statement)) : undefined;
}
