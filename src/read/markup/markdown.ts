import markdownIt, { type Env, type MarkdownIt, type Token } from 'markdown-it';
import type { Extraction, ReadOptions } from '../../model/blocks.js';
import { LIMITS } from '../../model/limits.js';
import { decodeText } from './decode.js';
import { type DrawnTable, writeDrawnTable } from './drawn-tables.js';
import { splitFrontMatter } from './front-matter.js';
import { HtmlContent } from './html/content.js';
import { tokenizeHtml } from './html/tokens.js';
import { looksLikeProse } from './line-shapes.js';
import { addBlockRules } from './markdown/block-rules.js';
import { addBatching, eachBlockToken } from './markdown/block-tokens.js';
import { InlineWriter } from './markdown/inline.js';
import { addInlineRules } from './markdown/inline-rules.js';
import { checkNesting } from './nesting.js';

interface Dialect {
  isMdx: boolean;
  blockParser: MarkdownIt;
  inlineParser: MarkdownIt;
}

/** Brackets deeper than this stay text. Each level costs another pass over a run of them. */
const INLINE_NESTING = 16;
const MARKDOWN = createDialect(false);
const MDX = createDialect(true);

export function readMarkdown(bytes: Buffer, options?: ReadOptions): Extraction {
  return readDocument(decodeText(bytes, options?.encoding), MARKDOWN);
}

export function readMdx(bytes: Buffer, options?: ReadOptions): Extraction {
  return readDocument(decodeText(bytes, options?.encoding), MDX);
}

/** For Markdown that is one part of a document. */
export function writeMarkdown(content: HtmlContent, source: string): void {
  new MarkdownReader(MARKDOWN, content).writeSource(source, 1, 0);
}

function readDocument(text: string, dialect: Dialect): Extraction {
  const { metadata, body } = splitFrontMatter(text);
  const content = new HtmlContent('document');
  new MarkdownReader(dialect, content).writeSource(body, 1, 0);
  return content.finish(metadata);
}

function createDialect(isMdx: boolean): Dialect {
  // Past maxNesting markdown-it drops blocks in silence, so our own limit must come first.
  const blockParser = markdownIt({ html: true, maxNesting: LIMITS.nesting + 2 });
  const inlineParser = markdownIt({ html: true, maxNesting: INLINE_NESTING });
  addBlockRules(blockParser, isMdx);
  addBatching(blockParser);
  addInlineRules(inlineParser, isMdx);
  return { isMdx, blockParser, inlineParser };
}

/** Replays Markdown as the HTML that it stands for, so that both follow one set of rules. */
class MarkdownReader {
  private readonly env: Env = {};
  private readonly parser: MarkdownIt;
  private readonly inline: InlineWriter;

  constructor(
    { isMdx, blockParser, inlineParser }: Dialect,
    private readonly content: HtmlContent,
  ) {
    this.parser = blockParser;
    this.inline = new InlineWriter(inlineParser, this.env, this.content, isMdx);
  }

  writeSource(source: string, firstLine: number, depth: number): void {
    checkNesting(depth);
    let previous: Token | undefined;
    eachBlockToken(this.parser, source, this.env, (token) => {
      const line = firstLine + (token.map?.[0] ?? 0);
      // Admonitions and footnotes indent their text, and so do authors who mean no code by it.
      const isIndentedText = token.type === 'code_block' && (previous?.type === 'container' || looksLikeProse(token.content));
      if (isIndentedText) this.writeSource(token.content, line, depth + 1);
      else this.writeToken(token, line);
      previous = token;
    });
  }

  private writeToken(token: Token, line: number): void {
    const { content, inline } = this;
    const { writer } = content;
    if (token.info === 'term' && token.type === 'inline') writer.start({ kind: 'item', level: 1 });
    if (token.type === 'container') inline.writeContainerMark(token.markup);
    if (token.type === 'inline' || token.type === 'container') inline.write(token.content, line);
    else if (token.type === 'definition') writer.start({ kind: 'item', level: 2 });
    else if (token.type === 'fence') writer.codeBlock(token.content, line + 1);
    else if (token.type === 'code_block') writer.codeBlock(token.content, line);
    else if (token.type === 'tag') inline.writeTag(token.content, line);
    else if (token.type === 'drawn_table') {
      writeDrawnTable(writer, token.meta?.table as DrawnTable, line, (cell, at) => inline.write(cell, at));
    } else if (token.type === 'html_block') {
      tokenizeHtml(token.content, line, content);
      writer.end();
    } else if (token.tag !== 'p') this.writeElement(token);
  }

  private writeElement(token: Token): void {
    if (token.nesting < 0) this.content.close(token.tag);
    else this.content.open(token.tag, token.type === 'ordered_list_open' ? { start: String(token.attrGet('start') ?? 1) } : {});
  }
}
