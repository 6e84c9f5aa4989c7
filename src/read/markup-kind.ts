/** Most text has none of these, and is looked at only once. */
const MAY_BE_MARKUP = /[<`\]&]|\*\S|__|~~/;
const MARKDOWN_CODE = /```[^`]*```|`[^`\n]+`/g;
const HTML_BLOCK = /<\/(?:p|div|li|ul|ol|td|th|tr|table|h[1-6]|section|article|body|blockquote|pre|dd)>/i;
const HTML_CODE = /<(pre|code|script|style|textarea)\b[\s\S]*?(?:<\/\1>|$)/gi;
/** A heading, a fence, a row or a link. Many a Markdown page opens with a line of HTML. */
const MARKDOWN_AMONG_HTML = /^(?:#{1,6} \S|```|\|.*\|[ \t]*$)|\w[`*]{0,2}\]\([^\s)]{1,500}\)/m;
const INLINE_MARKUP = new RegExp(
  [
    /<\/(?:a|b|i|u|s|em|strong|span|code|kbd|del|ins|sup|sub|mark|font)>|<br ?\/?>|<img\s|&(?:nbsp|amp|lt|gt|quot|#\d{2,5});/,
    /(?<![\w*])\*{1,3}[^\s*](?:[^*\n]{0,300}[^\s*])?\*{1,3}(?![\w*])|~~[^\s~][^~\n]{0,300}~~|(?<!\w)__[^_\s]+ [^_\n]{1,300}__(?!\w)/,
    /(?<!`)`[^`\n]{1,300}`(?!`)|\]\([^\s)]{1,500}(?: "[^"\n]{0,200}")?\)|^[ \t]*[-*] \[[ xX]\] /,
  ]
    .map(({ source }) => source)
    .join('|'),
  'm',
);

export const mayBeMarkup = (text: string): boolean => MAY_BE_MARKUP.test(text);

/**
 * The markup in a text that has no file name to say so. Undefined also for Markdown that has only headings, lists, tables and
 * fences, since those are known in plain text too.
 */
export function markupOf(text: string): 'html' | 'markdown' | undefined {
  if (!mayBeMarkup(text)) return undefined;
  const hasHtmlBlocks = text.includes('</') && HTML_BLOCK.test(text.replace(MARKDOWN_CODE, ''));
  if (hasHtmlBlocks) return MARKDOWN_AMONG_HTML.test(text.replace(HTML_CODE, '')) ? 'markdown' : 'html';
  return INLINE_MARKUP.test(text) ? 'markdown' : undefined;
}
