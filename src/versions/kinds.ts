import { readMarks } from './marks.js';

/** What a document calls itself: a text that holds until it is rewritten, or a kind of record. */
export type Kind = 'standing' | 'release' | 'bill' | 'meeting' | 'report' | 'news';

const NAMES: [Kind, string][] = [
  [
    'standing',
    'polic(?:y|ies)|terms|conditions|manual|handbook|guide|guidelines?|rules|rulebook|regulations?|bylaws|charter|constitution|' +
      'procedures?|process|sop|standards?|spec|specifications?|requirements|instructions|faq|runbook|playbook|template|' +
      'data ?sheet|price ?list|pricing|fees|fee schedule|tariff|licen[cs]e|warranty|privacy (?:notice|statement)|' +
      '\\p{L}*(?:richtlinie|handbuch|anleitung|bedingungen|ordnung|gesetz|satzung|preisliste)|agb|' +
      'politique|règlement|manuel|política|reglamento|regulamento|condiciones|términos|termos',
  ],
  [
    'bill',
    'invoices?|receipts?|bills?|payslips?|timesheets?|quotations?|(?:purchase|work|sales) orders?|(?:credit|delivery) notes?|' +
      '(?:bank|account|financial|monthly) statements?|\\p{L}*rechnung(?:en)?|factures?|facturas?|faturas?',
  ],
  [
    'meeting',
    'minutes|meetings?|(?:meeting|call) notes|agendas?|stand ?ups?|sprint +review|retros?|retrospectives?|' +
      '\\p{L}*protokolle?|procès verbal|compte rendu|actas?',
  ],
  [
    'report',
    'reports?|incidents?|post ?mortems?|inspections?|audits?|results|budgets?|forecasts?|okrs|(?<=\\p{L} )certificates?|(?:status|weekly|monthly) updates?|' +
      '(?:annual|quarterly|monthly|weekly) (?:review|summary|accounts)|\\p{L}*berichte?|rapports?|informes?|relatórios?',
  ],
  ['news', 'newsletters?|press releases?'],
];

const patterns = (shape: (names: string) => string): [Kind, RegExp][] =>
  NAMES.map(([kind, names]) => [kind, new RegExp(shape(names), 'u')]);
const AT_END = patterns((names) => `(?:^| )(?:${names})$`);
const ANYWHERE = patterns((names) => `(?:^| )(?:${names})(?: |$)`);
const BETWEEN_PHRASES = /[:|(),–—]| - |[-_ ](?:of|for|on|from|no|nr|de|du|der|des|vom|zur|zum)[-_. ]/i;
const WORD_WITH_DIGIT = /(?:\b\p{Lu}{1,4}-)?[\p{L}#]*\d[\p{L}\d]*/gu;

/** In the file's name, or in the name of a folder whose files are only numbered. */
const RELEASE_NOTES =
  /(?<![a-z])(?:release[-_ ]?notes?|relnotes|change[-_ ]?logs?|what'?s[-_ ]?new|(?:migration|upgrade)[-_ ]guide|release(?=-\d+-\d))(?:[^/]*|\/v?\d[^/]*)$/i;

/** By the noun that ends a phrase: "Incident report" is a report, and "Incident report policy" a standing text. */
export function kindNamedBy(name: string): Kind | undefined {
  if (/^how[-_ ]/i.test(name)) return 'standing';
  for (const phrase of name.split(BETWEEN_PHRASES)) {
    const words = readMarks(phrase)
      .stem.replace(WORD_WITH_DIGIT, ' ')
      .replace(/(?: +\p{L}?)+$/u, '');
    const kind = AT_END.find(([, pattern]) => pattern.test(words))?.[0];
    if (kind) return kind;
  }
  return undefined;
}

/** Any word of a stem, as in "invoice acme". It is only a hint: "incident response" is no report. */
export function kindMentionedIn(stem: string): Kind | undefined {
  return ANYWHERE.find(([, pattern]) => pattern.test(stem))?.[0];
}

/** "Expense reports" may be the rules for them. Minutes and results have no singular. */
export function namesSeveral(name: string): boolean {
  return /s$/.test(name) && !/(?:minutes|notes|results|accounts|okrs)$/.test(name);
}

export function isReleaseNotes(name: string, title = ''): boolean {
  return RELEASE_NOTES.test(name.split('/').slice(-2).join('/')) || /^(?:change ?log|release notes)\b/i.test(title);
}
