/** Each kind of change: what it looks for, and what it makes of that. */
export const PLANTS: [RegExp, (...found: string[]) => string][] = [
  [/\b(is|are|will|may|must|should|shall|does|do) not (\w+)/, (_, verb, word) => `${verb} ${word}`],
  [/\b(is|are|will|may|must|should|shall) (?!not?\b|be\b|an?\b|the\b)(\w+)/, (_, verb, word) => `${verb} not ${word}`],
  [/\b(must|shall) (?!not)(\w+)/i, (_, _verb, word) => `may ${word}`],
  [
    /(\d+)( (?:days|months|years|hours|minutes|weeks|seconds|jours|mois|ans|Tagen?|Euro|[MG]B|€|%))/,
    (_, amount, unit) => `${2 * Number(amount) + 1}${unit}`,
  ],
  [/([$£€]|within |up to |at least |more than )(\d+)\b/, (_, before, amount) => `${before}${2 * Number(amount) + 1}`],
];
/** What stands before a side remark. A change there may not turn the statement round. */
const ASIDE = /\b(?:if|when|whether|unless|that|which|who|where|because|as)\b|\(/i;

export function inMainClause(pattern: RegExp, text: string): RegExpExecArray | undefined {
  const found = pattern.exec(text);
  return found && (/\d/.test(found[0]) || !ASIDE.test(text.slice(0, found.index))) ? found : undefined;
}
