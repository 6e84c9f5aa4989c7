import { type Decoder, strictDecoder } from '../../../text/decoder.js';
import { isSymbolFont } from '../../signs/symbol-fonts.js';
import { type Group, groupsIn, isGroup, isWord, type RtfNode, valueIn } from './groups.js';

/** Where a group stands in the fonts. Each group starts with a copy of its parent's. */
export interface Typeface {
  font?: number;
  /** How many bytes follow each `\u`, for readers that know no Unicode. */
  fallbackLength: number;
}

const SYMBOL_CHARSET = 2;
const CODE_PAGE_BY_CHARSET: Record<number, string | undefined> = {
  0: 'cp1252',
  77: 'macintosh',
  128: 'cp932',
  129: 'cp949',
  134: 'cp936',
  136: 'cp950',
  161: 'cp1253',
  162: 'cp1254',
  163: 'cp1258',
  177: 'cp1255',
  178: 'cp1256',
  186: 'cp1257',
  204: 'cp1251',
  222: 'cp874',
  238: 'cp1250',
};
const CODE_PAGE_BY_WORD = new Map(Object.entries({ mac: 'macintosh', pc: 'cp437', pca: 'cp850' }));

const CHARACTERS = new Map(
  Object.entries({
    tab: '\t',
    line: '\n',
    page: ' ',
    column: ' ',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    zwj: '\u200d',
    zwnj: '\u200c',
    '~': '\u00a0',
    _: '-',
  }),
);

export const codePageNamed = (number: number): string => (number === 65001 ? 'UTF-8' : `cp${number}`);

/** Turns an RTF file's bytes and control words into characters. */
export class Characters {
  private readonly fonts = new Map<number | undefined, { name: string; charset?: number }>();
  private readonly decoders = new Map<string, Decoder>();
  private readonly codePage: string;
  private readonly defaultFont?: number;
  private bytesToSkip = 0;

  /** `userCodePage` counts only where the file names none. */
  constructor(
    root: Group,
    private readonly userCodePage?: string,
  ) {
    const stated = valueIn(root, 'ansicpg');
    const platform = root.nodes.filter(isWord).find(({ word }) => CODE_PAGE_BY_WORD.has(word))?.word ?? '';
    if (stated) this.userCodePage = undefined;
    this.codePage = stated ? codePageNamed(stated) : (CODE_PAGE_BY_WORD.get(platform) ?? userCodePage ?? 'cp1252');
    this.defaultFont = valueIn(root, 'deff');
    this.addFonts(groupsIn(root, 'fonttbl')[0]);
  }

  fontName({ font = this.defaultFont }: Pick<Typeface, 'font'>): string | undefined {
    return this.fonts.get(font)?.name;
  }

  /** Undefined for a node that is no text. */
  read(node: RtfNode, typeface: Typeface): string | undefined {
    const skipped = this.bytesToSkip;
    this.bytesToSkip = 0;
    if (typeof node === 'string') return this.decode(node.slice(skipped), typeface);
    if (isGroup(node)) return undefined;
    const { word, value = 0 } = node;
    if (word === 'f') typeface.font = value;
    else if (word === 'plain') typeface.font = undefined;
    else if (word === 'uc') typeface.fallbackLength = Math.max(value, 0);
    else if (word === 'u') {
      this.bytesToSkip = typeface.fallbackLength;
      return String.fromCharCode(value);
    }
    return CHARACTERS.get(word);
  }

  endGroup(): void {
    this.bytesToSkip = 0;
  }

  /** All of a group's text, without formats. */
  textOf(group: Group | undefined, typeface: Typeface = { fallbackLength: 1 }): string {
    const parts = (group?.nodes ?? []).map((node) => {
      const text = this.read(node, typeface);
      return isGroup(node) && !node.isOptional ? this.textOf(node, { ...typeface }) : (text ?? '');
    });
    this.endGroup();
    return parts.join('');
  }

  private decode(bytes: string, typeface: Typeface): string {
    if (!/[\x80-\xff]/.test(bytes)) return bytes;
    const { name, charset } = this.fonts.get(typeface.font ?? this.defaultFont) ?? {};
    if (isSymbolFont(name) || charset === SYMBOL_CHARSET) return bytes;
    // Writers call nearly every font Western, whatever the file's code page.
    const isOwn = charset !== undefined && (charset !== 0 || !(this.userCodePage || this.codePage === 'UTF-8'));
    const codePage = (isOwn ? CODE_PAGE_BY_CHARSET[charset] : undefined) ?? this.codePage;
    const decoder = this.decoders.get(codePage) ?? strictDecoder(codePage);
    this.decoders.set(codePage, decoder);
    return decoder(Buffer.from(bytes, 'latin1'));
  }

  /** Each font has a group of its own, or they follow one another in the table's. */
  private addFonts(table: Group | undefined): void {
    let font: { name: string; charset?: number } = { name: '' };
    for (const node of table?.nodes ?? []) {
      if (typeof node === 'string') font.name = (font.name + node).replace(/;.*/s, '').trim();
      else if (isGroup(node)) this.addFonts(node.isOptional ? undefined : node);
      else if (node.word === 'fcharset') font.charset = node.value;
      else if (node.word === 'f') {
        font = { name: '' };
        this.fonts.set(node.value, font);
      }
    }
  }
}
