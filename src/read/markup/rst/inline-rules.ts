import { type InlineRule, NOTHING, type Shown, showAs } from '../inline-markup.js';

/** What a document defines for its inline markup to refer to. */
interface Definitions {
  substitutions: Map<string, string>;
  /** Section titles, by the labels above them. */
  titles: Map<string, string>;
}

const CODE_ROLE =
  /(?:^|:)(?:code|literal|file|samp|kbd|option|envvar|func|meth|class|mod|attr|data|const|exc|obj|keyword|macro|type|member)$/;

export function findDefinitions(text: string): Definitions {
  const pairs = (pattern: RegExp): Map<string, string> =>
    new Map(Array.from(text.matchAll(pattern), ([, name, value]) => [name.toLowerCase(), value]));
  const substitutions = pairs(/^\.\. \|([^|\n]{1,80})\| +replace:: +(.{1,500})$/gm);
  for (const [name, code] of pairs(/^\.\. \|([^|\n]{1,80})\| +unicode:: +(?:0x|U\+)([\dA-Fa-f]{1,5})\b/gm)) {
    substitutions.set(name, String.fromCodePoint(Number.parseInt(code, 16)));
  }
  for (const [name, path] of pairs(/^\.\. \|([^|\n]{1,80})\| +image:: *(.{0,500})$/gm))
    substitutions.set(name, `:image:\`${path}\``);
  return { substitutions, titles: pairs(/^\.\. _([^:\n]{1,80}):\n\n(?:[=*#-]{3,200}\n)?(\w.{0,200})\n[=~^*#"'+-]{3}/gm) };
}

export function inlineRules({ substitutions, titles }: Definitions): InlineRule[] {
  const role = (name: string, text: string): Shown => {
    const title = titleOf(text);
    if (/^su(?:p|perscript)$/.test(name)) return { as: 'superscript', text };
    if (/^su(?:b|bscript)$/.test(name)) return { as: 'subscript', text };
    if (name === 'math') return { as: 'tex', text };
    if (name === 'image') return { as: 'image', text };
    if (/^(?:del|deleted|strike\w*|line-through)$/.test(name)) return { as: 'struck', text };
    if (/^(?:fa[srb]?|(?:oct)?icon|material-\w+)$/.test(name)) return { as: 'icon', text };
    if (/^(?:rfc|pep)$/i.test(name) && title === text) return { as: 'text', text: `${name.toUpperCase()} ${text}` };
    if (name === 'ref' && title === text) return { as: 'markup', text: titles.get(text.toLowerCase()) ?? text };
    if (!CODE_ROLE.test(name)) return { as: 'text', text: title };
    return { as: 'code', text: /^~[\w.]+$/.test(title) ? title.slice(title.lastIndexOf('.') + 1 || 1) : title.replace(/^!/, '') };
  };
  return [
    [/``((?:[^`]|`(?!`)){1,1000}`?)``/, showAs('code')],
    [/\\\s/, () => NOTHING],
    [/\\(\W|_)/, showAs('text')],
    [/:([\w:+.-]{1,40}):`([^`]{1,1000})`/, ([name, text]) => role(name, text)],
    [/(?<![\w`])`([^`\s][^`]{0,1000})`(?::([\w-]{1,40}):|_{0,2})/, ([text, name = '']) => role(name, text)],
    [/(?<![\w*])\*\*([^*\s][^*]{0,1000})\*\*/, showAs('markup')],
    [/(?<![\w*/.])\*([^*\s][^*]{0,1000})(?<!\s)\*(?!\w)/, showAs('markup')],
    [/\s?\[(?:\d{1,4}|#[\w-]{0,60}|\*)\]_/, () => NOTHING],
    [/(\[[\w.-]{1,60}\])_/, showAs('text')],
    [
      /(?<!\w)\|([^|\s][^|]{0,80})(?<!\s)\|_{0,2}/,
      ([name]) => ({ as: 'markup', text: substitutions.get(name.toLowerCase()) ?? `\\|${name}\\|` }),
    ],
    [/(?<=[a-zA-Z\d])_(?=[\s.,;:)]|$)/, () => NOTHING],
  ];
}

/** Of "title <target>". */
function titleOf(text: string): string {
  const open = text.endsWith('>') ? text.lastIndexOf('<') : -1;
  if (open === 0) return text.slice(1, -1);
  return open > 0 && /\s/.test(text[open - 1]) ? text.slice(0, open).trim() : text;
}
