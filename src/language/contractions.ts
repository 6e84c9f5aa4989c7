import { respell, type Token } from './tokens.js';

const IRREGULAR = new Map([
  ['can', 'can'],
  ['won', 'will'],
  ['shan', 'shall'],
]);
const SHORT_VERBS = new Map([
  ['ll', 'will'],
  ['re', 'are'],
  ['ve', 'have'],
  ['m', 'am'],
]);
const PRONOUN = /^(?:i|you|he|she|it|we|they|that|there|here|what|who)$/;

/** Spells out English contractions. "Don't" becomes an empty "do" and a "not" that covers the whole word. */
export function expandContractions(tokens: Token[]): Token[] {
  if (!tokens.some(({ gap, word }) => gap === "'" || word === 'cannot')) return tokens;
  const expanded: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    const host = token.gap === "'" ? expanded.at(-1) : undefined;
    if (token.word === 'cannot') {
      expanded.push(...negated(token, 'can', token.end));
    } else if (host?.word.endsWith('n') && token.word === 't') {
      expanded.splice(-1, 1, ...negated(host, IRREGULAR.get(host.word) ?? host.word.slice(0, -1), token.end));
    } else {
      const verb = host && longVerb(host.word, token.word, tokens[index + 1]?.word ?? '');
      expanded.push(verb ? respell(token, verb, { gap: ' ', start: token.start - 1 }) : token);
    }
  }
  return expanded;
}

function negated(host: Token, verb: string, end: number): Token[] {
  return [respell(host, verb, { end: host.start }), respell(host, 'not', { text: 'not', gap: ' ', end })];
}

function longVerb(host: string, ending: string, next: string): string | undefined {
  if (host === 'let' && ending === 's') return 'us';
  if (ending === 's' && PRONOUN.test(host)) return next === 'been' || next === 'got' ? 'has' : 'is';
  if (ending === 'd' && PRONOUN.test(host)) return next === 'been' || next === 'better' ? 'had' : 'would';
  return SHORT_VERBS.get(ending);
}
