import { inertJson } from '../json/json-text.js';
import { plainText } from '../terminal-text.js';
import { noteLines, titlePhrase } from './check-phrases.js';
import { type CheckView, severity } from './check-view.js';

/** GitLab's Code Quality report. */
export function gitlabReport(view: CheckView): Iterable<string> {
  const issues = Array.from(view.annotations(), (annotation) => {
    const { conflict, subject } = annotation;
    const { path, line } = view.checkout.locate(subject.place);
    return {
      description: plainText([`${titlePhrase(conflict)}.`, ...noteLines(annotation)].join(' ')),
      check_name: `${conflict.relation}-conflict`,
      fingerprint: conflict.id,
      severity: severity(conflict, ['major', 'minor', 'info']),
      location: { path, lines: { begin: line } },
    };
  });
  return [inertJson(issues, 2), '\n'];
}
