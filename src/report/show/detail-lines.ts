import { type Disagreement, disagreements, isDisagreement } from '../../gate/refile.js';
import type { Audit } from '../../model/audit.js';
import type { Finding, Place, RepeatedText, Side } from '../../model/findings.js';
import { unmarkedVersions } from '../../versions/unmarked.js';
import { toPieces } from '../marked-text.js';
import {
  changePhrase,
  confidencePhrase,
  counted,
  decidedPhrase,
  evidenceLists,
  kindsOf,
  notReplacedPhrase,
  ORDER_BASIS,
  placePhrase,
  RELATION_NAMES,
  shellWord,
  shortId,
  standingOf,
  weightPhrase,
} from '../phrases.js';
import { changeKey, inReadingOrder } from '../recurrences.js';
import type { Surroundings } from '../surroundings.js';
import { changeStyle, recurrenceLines } from '../text/finding-lines.js';
import type { Screen } from '../text/screen.js';
import type { Detail } from './look-up.js';

export function detailLines(audit: Audit, detail: Detail, screen: Screen): Iterable<string> {
  const { entry, surroundings } = detail;
  return 'sides' in entry ? findingDetail(audit, entry, detail, screen) : repeatedDetail(entry, surroundings, screen);
}

function* repeatedDetail(repeated: RepeatedText, surroundings: Detail['surroundings'], screen: Screen): Iterable<string> {
  const { id, text, count, documents, sources } = repeated;
  yield* screen.paragraph(`duplicate ${id}`, 0, screen.paint.bold);
  yield* screen.paragraph(`Why: the same text stands in ${counted(count, 'place')}, in ${counted(documents, 'document')}.`);
  yield '';
  for (const line of text.split('\n')) yield* screen.paragraph(line, 2);
  yield* sourcesDetail(sources, surroundings, screen);
}

function* findingDetail(audit: Audit, finding: Finding, detail: Detail, screen: Screen): Iterable<string> {
  const { surroundings, decided, placeFlags = [] } = detail;
  const kinds = kindsOf(finding).filter((kind) => kind !== finding.verdict);
  const title = [`${finding.verdict} ${finding.id}`, kinds.join(', '), changePhrase(finding)].filter(Boolean).join(' · ');
  yield* screen.paragraph(title, 0, screen.paint.bold);
  if (decided) yield* screen.paragraph(decidedPhrase(decided), 0, screen.paint.cyan, 2);
  yield* screen.paragraph(`Why: ${finding.why}`, 0, undefined, 2);
  if (isDisagreement(finding)) {
    yield* screen.paragraph(orderPhrase(audit, finding), 0, undefined, 2);
    yield* evidenceLines(finding, screen);
  }

  for (const [index, side] of finding.sides.entries()) {
    yield* screen.title(sideTitle(side, index, finding));
    if (side.context) yield* screen.paragraph(`[${side.context}]`, 2, screen.paint.dim);
    yield* screen.marked(toPieces(side.text, side.spans), 2, changeStyle(finding, side, screen));
    yield* sourcesDetail(side.sources, surroundings, screen);
  }
  const others = (isDisagreement(finding) ? [...disagreements(audit)] : []).filter(
    (other) => other.id !== finding.id && changeKey(other) === changeKey(finding),
  );
  if (others.length > 0) yield* ['', ...recurrenceLines(inReadingOrder(others), screen)];
  const accept = ['dedup accept', shortId(finding.id), ...placeFlags.map(shellWord)].join(' ');
  if (decided) yield* ['', ...screen.advice('To take the decision back:', `${accept} --undo`)];
  else if (isDisagreement(finding)) {
    yield* ['', ...screen.advice('If this is intended:', accept)];
    yield* screen.advice('If someone has to mend it:', `${accept} --as to-fix`);
    yield* screen.advice('If it is no conflict:', `${accept} --as false-alarm`);
  }
}

function* evidenceLines({ confidence, evidence }: Disagreement, screen: Screen): Iterable<string> {
  if (confidence !== undefined) yield* screen.title(`Confidence: ${confidencePhrase(confidence)}`);
  for (const [title, entries] of evidenceLists(evidence)) {
    yield* screen.paragraph(`${title}:`, 2);
    for (const { signal, weight } of entries) yield* screen.paragraph(`${weightPhrase(weight)} ${signal}`, 4, undefined, 5);
  }
}

function sideTitle(side: Side, index: number, finding: Finding): string {
  return [`Side ${index + 1}: ${counted(side.sourceCount, 'source')}`, standingOf(side, finding)].filter(Boolean).join(', ');
}

function orderPhrase(audit: Audit, { relation, orderedBy, sides }: Disagreement): string {
  const where = `It is ${RELATION_NAMES[relation]}.`;
  const sources = sides.flatMap((side) => side.sources);
  const replaced = sources.find((source) => source.supersededBy !== undefined);
  if (orderedBy) {
    const replacement = audit.overview.replacements.find(({ document }) => document === replaced?.document);
    return `${where} The order rests on: ${replacement?.evidence ?? ORDER_BASIS[orderedBy]}`;
  }
  const documents = new Set(sources.map(({ document }) => document));
  const doubt = unmarkedVersions(audit).find(({ document, other }) => documents.has(document) && documents.has(other));
  return `${where} ${doubt ? notReplacedPhrase(doubt) : 'Nothing says which is newer, so no side is marked superseded.'}`;
}

function* sourcesDetail(sources: Place[], surroundings: Detail['surroundings'], screen: Screen): Iterable<string> {
  const { cyan, dim, yellow } = screen.paint;
  let previous: Surroundings | undefined;
  for (const source of sources) {
    const around = surroundings.get(source);
    if (around || source === sources[0]) yield '';
    yield* screen.paragraph(placePhrase(source), 4, cyan);
    if (source.supersededBy) yield* screen.paragraph(`superseded by ${source.supersededBy}`, 6, yellow, 2);
    if (source.heading) yield* screen.paragraph(`under: ${source.heading}`, 6, undefined, 2);
    if (source.text) yield* screen.paragraph(`worded: ${source.text}`, 6, undefined, 2);
    for (const where of ['before', 'after'] as const) {
      const text = around?.[where].replace(/^[ ¶]+|[ ¶]+$/g, '');
      if (text) yield* screen.paragraph(`${where}: ${around?.[where] === previous?.[where] ? '(as above)' : text}`, 6, dim, 2);
    }
    previous = around;
  }
}
