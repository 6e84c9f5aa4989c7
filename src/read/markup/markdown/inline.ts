import type { Env, MarkdownIt, Token } from 'markdown-it';
import type { HtmlContent } from '../html/content.js';
import { isFormattingTag } from '../html/elements.js';
import { tokenizeHtml } from '../html/tokens.js';
import { startsStatement } from '../line-shapes.js';
import { Components } from './components.js';
import { sourceOffsetOf } from './inline-rules.js';

const MARKUP = /[\n\\`*_~[<&{^$]|:\w/;
/** A token costs far more than its text, so a huge paragraph is parsed in parts. */
const LONGEST_PART = 32 * 1024;

/** Writes the text of Markdown's paragraphs, headings and cells. */
export class InlineWriter {
  private readonly components: Components;

  constructor(
    private readonly parser: MarkdownIt,
    private readonly env: Env,
    private readonly content: HtmlContent,
    private readonly isMdx: boolean,
  ) {
    this.components = new Components(content);
  }

  write(source: string, firstLine: number): void {
    let line = firstLine;
    for (let start = 0; start < source.length; ) {
      const end = partEnd(source, start);
      const part = source.slice(start, end);
      if (MARKUP.test(part)) line = this.writePart(part, line);
      else this.content.text(part, line);
      start = end;
    }
    this.content.endParagraph();
  }

  /** A tag that stands on lines of its own. */
  writeTag(tag: string, line: number): void {
    if (!isComponent(tag)) {
      if (/^<\/?[a-z]/i.test(tag)) tokenizeHtml(asHtml(tag), line, this.content);
      return;
    }
    this.content.writer.end();
    this.components.writeTag(tag, line);
    this.content.writer.end();
  }

  /** The word after ":::" or "!!!". */
  writeContainerMark(kind: string): void {
    this.components.writeContainerMark(kind);
  }

  /** Returns the line on which the part ends. */
  private writePart(source: string, firstLine: number): number {
    const tokens: Token[] = [];
    this.parser.inline.parse(source, this.parser, this.env, tokens);
    const lines = source.split('\n');
    let index = 0;
    let lineEnd = lines[0].length;
    for (const [at, token] of tokens.entries()) {
      while (lineEnd < sourceOffsetOf(token) && index + 1 < lines.length) lineEnd += lines[++index].length + 1;
      const isLineEnd = token.type === 'softbreak' || token.type === 'hardbreak';
      if (isLineEnd && startsStatement(lines[index].trim(), lines[index + 1]?.trim() ?? '')) this.content.writer.end();
      else if (token.type === 'html_inline') this.writeHtml(token.content, firstLine + index, source, lines[index]);
      else if (token.markup === '*' && isBetweenDigits(tokens, at)) this.content.text('*', firstLine + index);
      else this.writeToken(token, firstLine + index);
    }
    return firstLine + lines.length - 1;
  }

  private writeToken(token: Token, line: number): void {
    const { content } = this;
    if (token.type === 'text' || token.type === 'text_special') content.text(token.content, line);
    else if (token.type === 'softbreak') content.text('\n', line);
    else if (token.type === 'hardbreak') content.open('br');
    else if (token.type === 'link_open') content.open('a', { href: String(token.attrGet('href') ?? '') });
    else if (token.type === 's_open') content.open('s');
    else if (token.type === 'link_close' || token.type === 's_close') content.close(token.tag);
    else if (token.type === 'code_inline') this.writeWrapped('code', token.content, line);
    else if (token.type === 'superscript') this.writeWrapped('sup', token.content, line);
    else if (token.type === 'subscript') this.writeWrapped('sub', token.content, line);
    else if (token.type === 'tex') content.tex(token.content, line);
    else if (token.type === 'template_tag') this.components.writeTemplateTag(token.content);
    else if (token.type === 'image') content.open('img', { src: String(token.attrGet('src')), alt: token.content });
  }

  private writeWrapped(element: string, text: string, line: number): void {
    this.content.open(element);
    this.content.text(text, line);
    this.content.close(element);
  }

  private writeHtml(tag: string, line: number, paragraph: string, sourceLine: string): void {
    const name = /^<([\w.:-]+)/.exec(tag)?.[1];
    const isLone = name && !this.isMdx && !tag.endsWith('/>') && !isFormattingTag(name.toLowerCase());
    // As in "Bearer <token>" or "List<String>".
    if (isLone && !paragraph.includes(`</${name}>`)) this.content.text(tag, line);
    else if (!isComponent(tag) || (sourceLine.trimStart().startsWith(tag) && !tag.endsWith('/>'))) this.writeTag(tag, line);
    else this.components.writeTag(tag, line);
  }
}

/** Markdown reads 2*3*4 as emphasis, which would leave 234. */
function isBetweenDigits(tokens: Token[], at: number): boolean {
  return /\d\d/.test(`${tokens[at - 1]?.content.slice(-1)}${tokens[at + 1]?.content[0]}`);
}

/** JSX gives a value in braces, as in `checked={false}` or `src={logo}`. */
function asHtml(tag: string): string {
  return tag
    .replace(/\s[\w-]+=\{false\}/g, '')
    .replace(/\sdefault(Checked|Value)\b/, ' $1')
    .replace(/=\{((?:[^{}]|\{[^{}]*\})*)\}/g, (_, value: string) => `="${value.replace(/["'`]/g, '')}"`);
}

function isComponent(tag: string): boolean {
  return /^<\/?[A-Z][A-Z]*[a-z]/.test(tag);
}

function partEnd(source: string, start: number): number {
  if (source.length - start <= LONGEST_PART) return source.length;
  const part = source.slice(start, start + LONGEST_PART);
  const cut = [part.lastIndexOf('. '), part.lastIndexOf(' ')].find((at) => at > LONGEST_PART / 2);
  return start + (cut ?? LONGEST_PART);
}
