import type { Attributes } from './tokens.js';

export const names = (list: string): Set<string> => new Set(list.split(' '));

export const VOID_ELEMENTS = names('area base br col embed frame hr img input link meta param source track wbr');

export const BLOCK_ELEMENTS = names(
  'address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p pre search section summary table tbody td tfoot th thead tr ul',
);

export const CODE_ELEMENTS = names('code kbd samp tt');

/** Nothing of them is seen where they stand, or they only spell out how a word is said. */
export const UNSEEN_ELEMENTS = names('datalist noscript rp rt script template');

/** They show something from another file. */
export const EMBEDDING_ELEMENTS = names('audio canvas embed frame iframe object video');

/** They have a grammar of their own, and are read as a whole. */
export const FOREIGN_ELEMENTS = names('math select svg');

const STRUCK_ELEMENTS = names('del s strike');

/** A paragraph that is open outside one of these doesn't end inside it. */
export const CLOSED_OFF_ELEMENTS = new Set([...UNSEEN_ELEMENTS, ...EMBEDDING_ELEMENTS, ...FOREIGN_ELEMENTS, ...STRUCK_ELEMENTS]);

const OTHER_INLINE_ELEMENTS = names('a abbr b big cite dfn em font i ins mark q small span strong sub sup u');

const OTHER_KNOWN_ELEMENTS = names('acronym bdi bdo colgroup data head label map nobr o:p output picture rb ruby time var');

/** Whether all that a person sees of the element is the text in it. */
export function showsOnlyItsText(name: string): boolean {
  return isFormattingTag(name) || OTHER_KNOWN_ELEMENTS.has(name);
}

/** Whether a lone tag in Markdown is markup, and not a placeholder such as `<name>`. */
export function isFormattingTag(name: string): boolean {
  return [VOID_ELEMENTS, BLOCK_ELEMENTS, CODE_ELEMENTS, OTHER_INLINE_ELEMENTS].some((elements) => elements.has(name));
}

/** Looks only, and so often left unclosed that old pages would seem to nest without end. */
export const IGNORED_ELEMENTS = names('b big font i small u');

const MARK_CLASS =
  /\b(?:headerlink|hash-link|footnote-(?:ref|back)\w*|fn-backref|backrefs|noteref|mw-editsection|linenos?|copybutton|katex-html)\b/;
const FOOTNOTE_TARGET = /#_?(?:fn|ftn|(?:sd)?(?:foot|end)note|edn|cite_note|user-content-fn)[\W\d_]/i;
const ICON_FONT_CLASS = /(?:^|\s)material-(?:icons|symbols)/;

export const isStruckElement = (name: string): boolean => STRUCK_ELEMENTS.has(name);

/** In an icon font, a word such as "check" is drawn as one icon. */
export const hasIconFont = (attributes: Attributes): boolean => ICON_FONT_CLASS.test(attributes.class ?? '');

export function fontOf({ face, style = '' }: Attributes): string | undefined {
  return (/(?<![\w-])font-family\s*:\s*([^;,]+)/i.exec(style)?.[1] ?? face)?.split(',')[0].replace(/["']/g, '').trim();
}

/** A footnote reference, a permalink sign, a line number, or the drawn copy of an equation. */
export function isMark({ class: classes, role, 'epub:type': type }: Attributes): boolean {
  // Sphinx wraps a whole heading in a link back to the contents, and calls that a backlink too.
  if (classes === 'toc-backref') return false;
  return MARK_CLASS.test(classes ?? '') || /noteref|backlink|pagebreak/.test(role ?? type ?? '');
}

export const mayLeadToFootnote = ({ href = '' }: Attributes): boolean => FOOTNOTE_TARGET.test(href);

/** "[12]", "b", "iv" or "↩", and not the words of a link to "#footnote-policy". */
export function isFootnoteMark(text: string): boolean {
  return /^(?:\d*|[a-z]|[ivxl]+)$/i.test(text.replace(/[^\p{L}\p{N}]/gu, ''));
}
