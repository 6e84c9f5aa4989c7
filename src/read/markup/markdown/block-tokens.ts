import type { Env, MarkdownIt, Token } from 'markdown-it';

/** A list item makes five tokens, which take twenty times the room of its text. So they are handed on as they come. */
const TOKENS_IN_A_BATCH = 1024;
/** The rule for definitions looks back this far. */
const TOKENS_KEPT = 4;

/** What takes the batches of each parse that is under way. */
const takers = new WeakMap<Token[], (batch: Token[]) => void>();

export function addBatching(parser: MarkdownIt): void {
  // It is the first rule, so it is tried at the start of every block, at any depth.
  parser.block.ruler.before('table', 'batch', ({ tokens }) => {
    if (tokens.length >= TOKENS_IN_A_BATCH) takers.get(tokens)?.(tokens.splice(0, tokens.length - TOKENS_KEPT));
    return false;
  });
}

/** Visits the block tokens in order. `env` holds all of the source's link definitions before the first visit. */
export function eachBlockToken(parser: MarkdownIt, source: string, env: Env, visit: (token: Token) => void): void {
  let knowsDefinitions = false;
  const rest = parseInBatches(parser, source, env, (batch) => {
    if (!knowsDefinitions && source.includes(']:')) parseInBatches(parser, source, env, () => {});
    knowsDefinitions = true;
    batch.forEach(visit);
  });
  rest.forEach(visit);
}

/** Returns the tokens after the last batch. */
function parseInBatches(parser: MarkdownIt, source: string, env: Env, take: (batch: Token[]) => void): Token[] {
  const tokens: Token[] = [];
  takers.set(tokens, take);
  parser.block.parse(source, parser, env, tokens);
  return tokens;
}
