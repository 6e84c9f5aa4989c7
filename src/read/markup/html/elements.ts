import type { Attributes } from './tokens.js';

export const names = (list: string): Set<string> => new Set(list.split(' '));

export const VOID_ELEMENTS = names('area base br col embed frame hr img input link meta param source track wbr');

export const BLOCK_ELEMENTS = names(
  'address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p pre search section summary table tbody td tfoot th thead tr ul',
);

export const CODE_ELEMENTS = names('code kbd samp tt');

/** Their text is not prose, or no longer holds. */
export const UNREAD_ELEMENTS = names(
  'annotation audio canvas datalist del iframe noscript object rp rt s script select strike svg template textarea video',
);

const OTHER_INLINE_ELEMENTS = names('a abbr b big cite dfn em font i ins mark q small span strong sub sup u');

/** Whether a lone tag in Markdown is markup, and not a placeholder such as `<name>`. */
export function isFormattingTag(name: string): boolean {
  return [VOID_ELEMENTS, BLOCK_ELEMENTS, CODE_ELEMENTS, OTHER_INLINE_ELEMENTS].some((elements) => elements.has(name));
}

/** Looks only, and so often left unclosed that old pages would seem to nest without end. */
export const IGNORED_ELEMENTS = names('b big font i small u');

const MARK_CLASS =
  /\b(?:headerlink|hash-link|footnote-(?:ref|back)\w*|fn-backref|backrefs|noteref|mw-editsection|linenos?|copybutton)\b/;
const FOOTNOTE_TARGET = /#_?(?:fn|ftn|footnote|endnote|edn|cite_note|user-content-fn)[\W\d_]/i;
const STRUCK_STYLE = /text-decoration[\w-]*\s*:[^;]{0,40}line-through/i;

export function isUnread(name: string, attributes: Attributes): boolean {
  return UNREAD_ELEMENTS.has(name) || isMark(attributes) || STRUCK_STYLE.test(attributes.style ?? '');
}

/** A footnote reference, a permalink sign or a line number. */
function isMark({ class: classes, role, href, 'epub:type': type }: Attributes): boolean {
  // Sphinx wraps a whole heading in a link back to the contents, and calls that a backlink too.
  if (classes === 'toc-backref') return false;
  return (
    MARK_CLASS.test(classes ?? '') || /noteref|backlink|pagebreak/.test(role ?? type ?? '') || FOOTNOTE_TARGET.test(href ?? '')
  );
}
