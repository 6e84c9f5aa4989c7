import type { MarkdownIt, StateInline, Token } from 'markdown-it';
import { signOfIcon } from '../../signs/icons.js';
import { jsxTagEnd } from './jsx.js';

/** Footnote references and attribute lists. */
const UNSEEN = /^(?:\[\^[^\]\s]+\]|\{(?::\s?[.#\w]|[#.][a-zA-Z]|width=)[^{}]*\})/;
const TEMPLATE_TAG = /^(?:\{%[^%]*%\}|\{\{[<%][^}]*[>%]\}\})/;
/** As pandoc and GitHub tell an equation from two prices. One with no command or power reads well as it was typed. */
const TEX = /^\$\$([^$]+)\$\$|^\$(?=[^$]*(?:\\[a-zA-Z]{2}|\^))([^$\s`](?:[^$`]*[^$\s\\`])?)\$(?!\d)/;
const EMOJI = /^:([a-z][\w-]{0,40}):/;
/** A variable stands for words that differ with its name, so the name is kept. */
const VARIABLE = /^(?:\{%-? *data +([\w.-]+) *-?%\}|\{\{[<%] *param +"?([\w.-]+)"? *[>%]\}\})/;
const SUPERSCRIPT = /^\^([\p{L}\p{N}+−-]{1,8})\^/u;
const SUBSCRIPT = /^~(\d{1,3})~(?!~)/;
const LONGEST_TAG = 400;

/** Where in its paragraph's source each token was made, which gives its line. */
export function sourceOffsetOf(token: Token): number {
  return token.map?.[0] ?? 0;
}

export function addInlineRules(parser: MarkdownIt, isMdx: boolean): void {
  parser.inline.State = class extends parser.inline.State {
    override pushPending(): Token {
      return this.placed(super.pushPending());
    }

    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      return this.placed(super.push(type, tag, nesting));
    }

    private placed(token: Token): Token {
      token.map = [this.pos, this.pos];
      return token;
    }
  };
  parser.inline.ruler.before('strikethrough', 'extension', extension);
  if (isMdx) parser.inline.ruler.before('html_inline', 'jsx', jsx);
  // Targets are never followed or shown, so any is as good as another.
  parser.validateLink = (): boolean => true;
  parser.normalizeLink = (target: string): string => target;
}

function consume(state: StateInline, silent: boolean, length: number, type: string, content: string): true {
  if (!silent) state.push(type, '', 0).content = content;
  state.pos += length;
  return true;
}

function extension(state: StateInline, silent: boolean): boolean {
  if (!'{[^~$:'.includes(state.src[state.pos])) return false;
  const text = state.src.slice(state.pos, Math.min(state.posMax, state.pos + LONGEST_TAG));
  const variable = VARIABLE.exec(text);
  if (variable) return consume(state, silent, variable[0].length, 'code_inline', variable[1] ?? variable[2]);
  const raised = SUPERSCRIPT.exec(text);
  if (raised) return consume(state, silent, raised[0].length, 'superscript', raised[1]);
  const lowered = SUBSCRIPT.exec(text);
  if (lowered && /[a-zA-Z)/⁄]/.test(state.src.charAt(state.pos - 1)))
    return consume(state, silent, lowered[0].length, 'subscript', lowered[1]);
  const tex = TEX.exec(text);
  if (tex) return consume(state, silent, tex[0].length, 'tex', tex[1] ?? tex[2]);
  const emoji = /[\w:]/.test(state.src.charAt(state.pos - 1)) ? null : EMOJI.exec(text);
  const sign = emoji && signOfIcon([emoji[1]]);
  if (emoji && sign) return consume(state, silent, emoji[0].length, 'text', sign);
  const tag = TEMPLATE_TAG.exec(text);
  if (tag) return consume(state, silent, tag[0].length, 'template_tag', tag[0]);
  const unseen = UNSEEN.exec(text);
  return unseen !== null && consume(state, silent, unseen[0].length, 'unseen', '');
}

function jsx(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  if (src[pos] !== '<' && src[pos] !== '{') return false;
  const literal = /^\{(?:(["'`])([^"'`]*)\1|([\d.]+))\}/.exec(src.slice(pos, pos + LONGEST_TAG));
  if (literal) return consume(state, silent, literal[0].length, 'text', literal[2] ?? literal[3]);
  const end = jsxTagEnd(src, pos);
  return end !== undefined && end <= state.posMax && consume(state, silent, end - pos, 'html_inline', src.slice(pos, end));
}
