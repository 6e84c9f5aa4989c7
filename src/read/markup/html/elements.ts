const names = (list: string): Set<string> => new Set(list.split(' '));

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

interface ImpliedEnd {
  ends: Set<string>;
  within: Set<string>;
}

const CELL: ImpliedEnd = { ends: names('td th'), within: names('tr table') };
const DEFINITION: ImpliedEnd = { ends: names('dt dd'), within: names('dl table') };
const ROW_GROUP: ImpliedEnd = { ends: names('thead tbody tfoot caption'), within: names('table') };

/** End tags that HTML lets authors leave out: a start tag ends an open element of its own kind. */
export const IMPLIED_ENDS = new Map<string, ImpliedEnd>([
  ['li', { ends: names('li'), within: names('ul ol menu table') }],
  ['dt', DEFINITION],
  ['dd', DEFINITION],
  ['td', CELL],
  ['th', CELL],
  ['tr', { ends: names('tr'), within: names('table') }],
  ['tbody', ROW_GROUP],
  ['tfoot', ROW_GROUP],
  ['a', { ends: names('a'), within: BLOCK_ELEMENTS }],
  ['option', { ends: names('option'), within: names('select datalist') }],
]);

/** Looks only, and so often left unclosed that old pages would seem to nest without end. */
export const IGNORED_ELEMENTS = names('b big font i small u');
