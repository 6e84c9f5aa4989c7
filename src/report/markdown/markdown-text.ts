import type { Piece } from '../marked-text.js';
import { printable } from '../terminal-text.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** Inline markup, the "(" of a link, and what makes a bare address one: "https:" and "www.". */
const INLINE_MARKUP = /[\\`*_[\]|~#$]|(?<=\])\(|:(?=\/\/)|(?<=www)\./gi;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

function escapeInline(text: string): string {
  return (
    printable(text)
      .replace(INLINE_MARKUP, '\\$&')
      .replace(/[&<>]/g, (character) => ENTITIES[character])
      // No escape stops a mention from notifying someone, or an email address from becoming a link. A word joiner does.
      .replace(/@(?=\w)/g, '@&#8288;')
  );
}

/** What would start a list, a rule or a log command: "- ", "1. ", "::". */
function escapeStart(markdown: string): string {
  return markdown.trimStart().replace(/^[-+=:]|(?<=^\d{1,9})[.)](?= |$)/, '\\$&');
}

/** A document's text or name as Markdown that shows exactly that text, anywhere on a line or in a table. */
export function markdownText(text: string): string {
  return escapeStart(escapeInline(text));
}

/** With the changed words in bold. */
export function markedMarkdown(pieces: Piece[]): string {
  const parts = pieces.map(({ text, changed }, index) => {
    if (!changed) return escapeInline(text);
    const opens = canBorder(text.at(0), pieces[index - 1]?.text.at(-1));
    const closes = canBorder(text.at(-1), pieces[index + 1]?.text.at(0));
    return opens && closes && !pieces[index + 1]?.changed ? `**${escapeInline(text)}**` : `<b>${escapeInline(text)}</b>`;
  });
  return escapeStart(parts.join(''));
}

/** "**" is no emphasis beside an inner space, nor between inner punctuation and an outer letter, as in "**95%**的". */
function canBorder(inner = ' ', outer = ' '): boolean {
  return WORD_CHARACTER.test(inner) || (/\S/.test(inner) && /[ .,;:!?()]/.test(outer));
}
