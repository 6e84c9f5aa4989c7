import type { MarkdownIt, StateBlock } from 'markdown-it';
import { gridTable, type LineSource, pipeTable, ruledTable } from '../drawn-tables.js';
import { jsxTagEnd } from './jsx.js';

/** Lines that only instruct a site generator: containers, admonitions, tabs, attribute lists, template tags. */
const CONTAINER = /^(?::{3,}|!!!|\?\?\?\+?|===(?= "))\s*(\{[^}]*\}|[\w-]+)?\s*(.*)$/;
const INSTRUCTION =
  /^(?:\{:[^}]*\}|\[\[?_?TOC_?\]?\]|\[![A-Z]+\]|\\(?:newpage|pagebreak)|\{%(?!-? *data)[^%]*%\}|\{\{[<%][^}]*[>%]\}\})$/i;
const TEMPLATE_LISTING = /^\{(?:%-?|\{[<%]) *(highlight|comment)\b/;
const IMPORT = /^import\s(?:.*\sfrom\s+)?['"][^'"]+['"];?$/;
const MDX_MODULE = /^(?:import\s+[\w{*'"]|export\s+(?:const|let|var|function|default|async|class|[{*]))/;
const LEAD_IN = /^(?:\[\^[^\]\s]+\]:\s*|[:~]\s+(?=\S))/;
const LONGEST_INSTRUCTION = 1000;
const INTERRUPTS = { alt: ['paragraph', 'reference'] };

type Rule = (state: StateBlock, line: number, endLine: number, silent: boolean) => boolean;

export function addBlockRules(parser: MarkdownIt, isMdx: boolean): void {
  const { ruler } = parser.block;
  ruler.at('table', unindented(drawnTable), INTERRUPTS);
  ruler.before('fence', 'instruction', unindented(instruction), INTERRUPTS);
  ruler.before('fence', 'lead_in', unindented(leadIn), INTERRUPTS);
  ruler.before('fence', 'module', moduleCode(isMdx));
  ruler.before('fence', 'tag_line', tagLine(isMdx), INTERRUPTS);
  if (isMdx) ruler.disable(['code', 'html_block']);
}

function lineText(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]).trimEnd();
}

function unindented(rule: Rule): Rule {
  return (state, line, endLine, silent) => state.sCount[line] - state.blkIndent < 4 && rule(state, line, endLine, silent);
}

function emit(state: StateBlock, type: string, content: string, line: number, nextLine: number): true {
  const token = state.push(type, '', 0);
  token.content = content;
  token.map = [line, nextLine];
  state.line = nextLine;
  return true;
}

function drawnTable(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const lineAt: LineSource = (index) => {
    const at = line + index;
    const isOutside = at >= endLine || (state.sCount[at] < state.blkIndent && !state.isEmpty(at));
    return isOutside ? undefined : state.src.slice(state.bMarks[at], state.eMarks[at]);
  };
  const table = pipeTable(lineAt) ?? gridTable(lineAt) ?? (silent ? undefined : ruledTable(lineAt));
  if (!table || silent) return table !== undefined;
  emit(state, 'drawn_table', '', line, line + table.lineCount);
  state.tokens[state.tokens.length - 1].meta = { table };
  return true;
}

function instruction(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const text = lineText(state, line);
  if (text.length > LONGEST_INSTRUCTION) return false;
  const container = CONTAINER.exec(text);
  if (!container && !INSTRUCTION.test(text)) return false;
  if (silent) return true;
  const listing = TEMPLATE_LISTING.exec(text)?.[1];
  if (listing) {
    let end = line + 1;
    while (end < endLine && !/^\{[{%<\- ]+(?:end|\/)?(?:highlight|comment)/.test(lineText(state, end))) end++;
    if (end < endLine)
      return emit(state, 'fence', listing === 'comment' ? '' : state.getLines(line + 1, end, 0, true), line, end + 1);
  }
  if (!container) return emit(state, 'inline', /^\{[{%]/.test(text) ? text : '', line, line + 1);
  emit(state, 'container', container[2].replace(/^["[](.*)["\]]$/, '$1').replace(/^:+$/, ''), line, line + 1);
  state.tokens[state.tokens.length - 1].markup = container[1] ?? '';
  return true;
}

/** Takes the mark off a footnote or a definition, and leaves the rest of the line to the other rules. */
function leadIn(state: StateBlock, line: number, _endLine: number, silent: boolean): boolean {
  const mark = LEAD_IN.exec(lineText(state, line))?.[0];
  if (!mark || silent) return mark !== undefined;
  const term = state.tokens.at(-2);
  const isDefinition = !mark.startsWith('[') && term?.type === 'inline';
  if (isDefinition && state.tokens.at(-4)?.type !== 'definition') term.info = 'term';
  state.push(isDefinition ? 'definition' : 'container', '', 0);
  state.bMarks[line] += state.tShift[line] + mark.length;
  state.tShift[line] = 0;
  if (!state.isEmpty(line)) return false;
  state.line = line + 1;
  return true;
}

function moduleCode(isMdx: boolean): Rule {
  return (state, line, endLine) => {
    const text = lineText(state, line).slice(0, LONGEST_INSTRUCTION);
    if (state.level > 0 || !(isMdx ? MDX_MODULE : IMPORT).test(text)) return false;
    let end = line + 1;
    // A blank line ends it, unless more of its indented body follows.
    const goesOn = (): boolean => !state.isEmpty(end) || (end + 1 < endLine && state.sCount[end + 1] > 0);
    while (isMdx && end < endLine && goesOn()) end++;
    state.line = end;
    return true;
  };
}

/** A component's tag, or in MDX any tag or comment, that has its lines to itself. What it wraps is still Markdown. */
function tagLine(isMdx: boolean): Rule {
  const opening = isMdx ? /^(?:<[a-zA-Z/>]|\{\/\*|<!--)/ : /^<\/?(?:[A-Z][a-z]|br\b|img\b|details|summary)/;
  return (state, line, endLine, silent) => {
    const start = state.bMarks[line] + state.tShift[line];
    const end = opening.test(state.src.slice(start, start + 12)) ? jsxTagEnd(state.src, start) : undefined;
    if (end === undefined) return false;
    let last = line;
    while (last < endLine && state.eMarks[last] < end) last++;
    if (last === endLine || state.src.slice(end, state.eMarks[last]).trim()) return false;
    return silent || emit(state, 'tag', state.src.slice(start, end), line, last + 1);
  };
}
