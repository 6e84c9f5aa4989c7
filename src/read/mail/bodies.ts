import type { Block, Extraction } from '../../model/blocks.js';
import { BlockWriter } from '../markup/block-writer.js';
import { tidied } from '../markup/decode.js';
import { HtmlContent } from '../markup/html/content.js';
import { type Attributes, tokenizeHtml } from '../markup/html/tokens.js';
import { textBlocks } from '../markup/text-blocks.js';
import { hasText } from '../markup/textless.js';
import { attributionStart, isAttribution, SIGNATURE_MARK } from './replies.js';

/** How Gmail, Thunderbird and Outlook mark a signature. */
const SIGNATURE = /(?:^| )(?:gmail_signature|moz-signature|Signature)(?: |$)/;
const QUOTE_MARKS = /^(?:> ?)+/;
/** A line that is a block of its own, whatever stands next to it. */
const LONE_LINE = /^(?:--|-{2,} ?[\p{L}' ]{5,40} ?-{2,})$/u;

/** `packedPicture` gives the trace of a picture that the mail carries. */
export function htmlBody(html: string, packedPicture: (address: string) => string | undefined): Extraction {
  const content = new HtmlContent('document', packedPicture);
  const { writer } = content;
  /** Where each open blockquote started. Mail programs also use one just to indent, which is no quotation. */
  const quotes: (number | undefined)[] = [];
  const isReply = ({ type, class: classes = '' }: Attributes): boolean => {
    const before = writer.blocks.findLast(hasText);
    return type === 'cite' || /_quote/.test(classes) || (before !== undefined && isAttribution(before));
  };
  const endQuote = (): void => {
    const [start, end] = [quotes.pop(), writer.mark()];
    for (const block of writer.blocks.slice(start ?? end)) block.quoted = true;
  };
  tokenizeHtml(html, 1, {
    open(name, attributes): void {
      if (SIGNATURE.test(`${attributes.class} ${attributes.id}`)) writer.add([{ kind: 'paragraph', text: SIGNATURE_MARK }]);
      content.open(name, attributes);
      if (name === 'blockquote') quotes.push(isReply(attributes) ? writer.mark() : undefined);
    },
    close(name): void {
      content.close(name);
      if (name === 'blockquote') endQuote();
    },
    text: (text) => content.text(text),
  });
  while (quotes.length > 0) endQuote();
  return content.finish({});
}

export function plainBody(text: string): Extraction {
  const writer = new BlockWriter();
  let lines: string[] = [];
  let depth = 0;
  const endPassage = (): void => {
    const blocks = textBlocks(lines.join('\n')).map(
      ({ start: _start, end: _end, line: _line, breaks: _breaks, ...block }): Block =>
        depth > 0 ? { ...block, quoted: true } : block,
    );
    writer.addRegrouped(blocks);
    lines = [];
  };
  for (const line of tidied(text).split('\n')) {
    const marks = quoteMarksOf(line, depth);
    const ownDepth = marks.replaceAll(' ', '').length;
    const introduction = ownDepth > depth ? attributionStart(lines) : undefined;
    if (introduction !== undefined) lines.push('', lines.splice(introduction).join(' '));
    if (ownDepth !== depth) endPassage();
    depth = ownDepth;
    const rest = line.slice(marks.length);
    lines.push(LONE_LINE.test(rest.trimEnd()) ? `\n${rest}\n` : rest);
  }
  endPassage();
  return writer.finish();
}

/** Outside a quotation, ">5 kg" is a limit. */
function quoteMarksOf(line: string, depth: number): string {
  return depth === 0 && /^>[\d=]/.test(line) ? '' : (QUOTE_MARKS.exec(line)?.[0] ?? '');
}
