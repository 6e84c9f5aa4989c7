import { isDisagreement } from '../../gate/refile.js';
import type { Audit } from '../../model/audit.js';
import type { Decided } from '../../model/decisions.js';
import type { Finding, Side } from '../../model/findings.js';
import { sideExcerpt } from '../marked-text.js';
import { counted, decidedPhrase, evidenceLists, placePhrase, standingOf } from '../phrases.js';
import type { Recurring } from '../recurrences.js';
import { type Surroundings, surroundingsOf } from '../surroundings.js';
import { changeStyle, headline, recurrenceLines } from './finding-lines.js';
import type { Screen } from './screen.js';

/** One for each digit key. */
export const SIDES_REVIEWED = 9;
const STATEMENT_LENGTH = 400;
const SIGNALS_SHOWN = 2;
const OTHER_PLACES_SHOWN = 3;

/** One change with what a reader needs to decide on it, short enough for one screen where it has two sides. */
export function* reviewLines(
  audit: Audit,
  [finding, ...others]: Recurring<Finding>,
  decided: Decided | undefined,
  screen: Screen,
): Iterable<string> {
  const sides = finding.sides.slice(0, SIDES_REVIEWED);
  const texts = sides.map(({ text, sources }) => ({ text, place: sources[0] }));
  const surroundings = surroundingsOf(audit, texts, screen.width - 8, 'section');
  yield headline(finding, screen);
  if (decided) yield* screen.paragraph(decidedPhrase(decided), 2, screen.paint.cyan, 2);
  for (const [index, side] of sides.entries())
    yield* ['', ...sideLines(finding, side, index + 1, surroundings.get(side.sources[0]), screen)];
  const unlisted = finding.sides.length - sides.length;
  if (unlisted > 0) yield* screen.advice(`and ${counted(unlisted, 'more side')}:`, `dedup show ${finding.id}`, 2);
  if (others.length > 0) yield* ['', ...recurrenceLines(others, screen)];
  const evidence = evidenceLists(isDisagreement(finding) ? finding.evidence : []);
  const weightiest = evidence.flatMap(([, entries]) => entries.slice(0, SIGNALS_SHOWN));
  yield '';
  for (const { signal, weight } of weightiest) {
    yield* screen.paragraph(`${weight > 0 ? 'For:' : 'Against:'} ${signal}`, 2, screen.paint.dim, 2);
  }
  if (weightiest.length > 0) yield '';
}

function* sideLines(
  finding: Finding,
  side: Side,
  number: number,
  around: Surroundings | undefined,
  screen: Screen,
): Iterable<string> {
  const { dim, cyan } = screen.paint;
  const [source, ...others] = side.sources;
  const heading = source.heading?.split(' > ').at(-1);
  const beside = (text = ''): string[] => screen.paragraph(text.replace(/^[ ¶]+|[ ¶]+$/g, ''), 6, dim);
  yield* screen.paragraph(
    `[${number}] ${[placePhrase(source), heading, standingOf(side, finding)].filter(Boolean).join(' · ')}`,
    2,
    cyan,
    4,
  );
  yield* beside(around?.before);
  const { context } = side;
  if (context && context !== heading && !around?.before.includes(context)) yield screen.line(`[${context}]`, 6, dim);
  yield* screen.marked(sideExcerpt(side, finding.sides, STATEMENT_LENGTH), 6, changeStyle(finding, side, screen));
  yield* beside(around?.after);
  const named = others.slice(0, OTHER_PLACES_SHOWN).map((other) => placePhrase(other));
  const unnamed = side.sourceCount - 1 - named.length;
  const rest = unnamed > 0 ? ` and ${counted(unnamed, 'more place')}` : '';
  if (named.length > 0) yield* screen.paragraph(`also in ${named.join(', ')}${rest}`, 6, cyan, 2);
}
