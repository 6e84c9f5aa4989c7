import { type InlineRule, NOTHING, type Shown, showAs } from '../inline-markup.js';

const BUILT_IN_ATTRIBUTES = new Map(
  Object.entries({
    nbsp: ' ',
    sp: ' ',
    empty: '',
    zwsp: '',
    plus: '+',
    deg: '°',
    lt: '<',
    gt: '>',
    amp: '&',
    vbar: '|',
    cpp: 'C++',
  }),
);
const LONGEST_ATTRIBUTE = 1000;

/** Fills in references such as `{timeout}`, since the value is the fact. */
export function withAttributes(text: string, attributes: Map<string, string>): string {
  return text.replace(/(?<!\\)\{([\w-]{1,60})\}/g, (reference, name) => {
    const value = attributes.get(name.toLowerCase()) ?? BUILT_IN_ATTRIBUTES.get(name);
    return value !== undefined && value.length <= LONGEST_ATTRIBUTE ? value : reference;
  });
}

export function inlineRules(attributes: Map<string, string>, onFootnote: (text: string, line: number) => void): InlineRule[] {
  const footnote = ([text]: string[], line: number): Shown => {
    onFootnote(text, line);
    return NOTHING;
  };
  const code = ([text]: string[]): Shown => ({ as: 'code', text: withAttributes(text, attributes).replace(/^\+(.+)\+$/, '$1') });
  return [
    [/\\([*_`#{<^~+[|])/, showAs('text')],
    [/ \+$| \+(?=\n)/, () => ({ as: 'lineBreak', text: '' })],
    [/``([^`]{1,1000})``/, code],
    [/"`([^`]{1,1000})`"/, ([text]) => ({ as: 'markup', text: `“${text}”` })],
    [/(?<!\w)`([^`\s][^`]{0,1000})`/, code],
    [/footnote:[\w-]{0,60}\[((?:[^[\]]|\[[^[\]]{0,200}\]){0,2000})\]/, footnote],
    [
      /image:([^\s[]{1,300})\[([^[\]]{0,300})\]/,
      ([text, options]) => ({ as: 'image', text, label: /^[^,=]*(?=,|$)/.exec(options)?.[0] }),
    ],
    [/icon:([^\s[:]{1,300}\[[^[\]]{0,300}\])/, showAs('icon')],
    [/(?:anchor|indexterm):[^\s[:]{0,300}\[[^[\]]{0,300}\]|\[\[[^[\]]{1,200}\]\]|\(\(\([^()]{1,200}\)\)\)/, () => NOTHING],
    [/latexmath:\[\$?([^[\]$]{1,500})\$?\]/, showAs('tex')],
    [/stem:\[([^[\]\\]{0,200}\\[^[\]]{1,300})\]/, showAs('tex')],
    [
      /(?:(?:link|xref|mailto):|(?<!\S)(?=\{)|(?<![^\s(])(?=https?:))([^\s[]{1,500})\[([^[\]]{0,500})\]/,
      ([target, text]) => ({ as: text ? 'markup' : 'text', text: text.replace(/\^$|, ?(?:window|role)=.*/, '') || target }),
    ],
    [/menu:([^\s[:]{1,60})\[([^[\]]{0,200})\]/, ([menu, path]) => ({ as: 'text', text: path ? `${menu} > ${path}` : menu })],
    [/(?:kbd|btn|pass|stem):[a-z,]{0,20}\[([^[\]]{0,500})\]/, showAs('text')],
    [/<<([^<>,\s][^<>,]{0,200})(?:,([^<>]{0,300}))?>>/, ([target, text]) => ({ as: 'markup', text: text?.trim() || target })],
    [
      /\[\.?line-through\](?:##?([^#]{1,1000})##?|\*([^*]{1,1000})\*)/,
      ([marked, bold]) => ({ as: 'struck', text: marked ?? bold }),
    ],
    [/\[[.\w-]{1,60}\]##?([^#]{1,1000})##?/, showAs('markup')],
    [/\*\*([^*]{1,1000})\*\*/, showAs('markup')],
    [/__([^_]{1,1000})__/, showAs('markup')],
    [/(?<![\w*])\*([^*\s][^*]{0,1000})(?<!\s)\*(?!\w)/, showAs('markup')],
    [/(?<![\w/])_([^_\s][^_]{0,1000})(?<!\s)_(?!\w)/, showAs('markup')],
    [/(?<![\w#])#([^#\s][^#]{0,1000})(?<!\s)#(?!\w)/, showAs('markup')],
    [/(?<![\w+])\+{1,3}([^+\s\d][^+]{0,1000})(?<!\s)\+{1,3}(?!\w)/, showAs('text')],
    [/\^([^\s^]{1,20})\^/, showAs('superscript')],
    [/(?<=[\w/⁄])~([^\s~]{1,20})~/, showAs('subscript')],
    [/(\{[\w-]{1,60}\})/, ([reference]) => ({ as: 'markup', text: withAttributes(reference, attributes) })],
  ];
}
