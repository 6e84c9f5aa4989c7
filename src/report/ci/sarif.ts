import type { Relation } from '../../model/findings.js';
import { inertJson } from '../json/json-text.js';
import { skippedPhrase } from '../phrases.js';
import { plainText } from '../terminal-text.js';
import type { Annotation } from './annotations.js';
import { noteLines, quotedStatement, titlePhrase } from './check-phrases.js';
import { type CheckView, severity } from './check-view.js';
import type { Checkout, Location } from './checkout.js';

/** GitHub refuses a run with more. */
const MOST_RESULTS = 25_000;
const RELATED_LOCATIONS = 20;

const RULES: Record<Relation, string> = {
  version: 'Two versions of a document disagree',
  'cross-document': 'Two documents disagree',
  drift: 'Two statements that were equal now disagree',
};

export function sarifReport(view: CheckView): Iterable<string> {
  const { unread } = view.result;
  const notifications = unread.map((skipped) => ({ level: 'error', message: message([skippedPhrase(skipped)]) }));
  const run = {
    tool: { driver: { name: 'dedup', rules: Object.entries(RULES).map(rule) } },
    invocations: [{ executionSuccessful: unread.length === 0, toolExecutionNotifications: notifications }],
    results: Array.from(view.annotations(MOST_RESULTS), (annotation) => result(annotation, view.checkout)),
  };
  return [inertJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, 2), '\n'];
}

function rule([relation, summary]: [string, string]): object {
  return {
    id: `${relation}-conflict`,
    shortDescription: { text: summary },
    fullDescription: {
      text: `${summary} in a number, a date, a negation, an obligation or a bound, in statements about one subject.`,
    },
    help: { text: 'Bring the copies into line, remove the stale one, or record the difference with "dedup accept <id>".' },
    defaultConfiguration: { level: 'error' },
  };
}

function result(annotation: Annotation, checkout: Checkout): object {
  const { conflict, subject, copies } = annotation;
  return {
    ruleId: `${conflict.relation}-conflict`,
    level: severity(conflict, ['error', 'warning', 'note']),
    message: message([titlePhrase(conflict), ...noteLines(annotation)]),
    locations: [location(checkout.locate(subject.place))],
    relatedLocations: copies.slice(0, RELATED_LOCATIONS).map(({ side, place }, index) => ({
      id: index + 1,
      ...location(checkout.locate(place)),
      message: message([quotedStatement(side)]),
    })),
    properties: conflict.confidence === undefined ? undefined : { confidence: conflict.confidence },
    partialFingerprints: { 'conflictId/v1': conflict.id },
  };
}

/** In SARIF's plain text, square brackets make a link and braces a placeholder. */
function message(lines: string[]): { text: string } {
  const text = lines.map(plainText).join('\n');
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function location({ path, line }: Location): object {
  const uri = path.split('/').map(encodeURIComponent).join('/');
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } };
}
