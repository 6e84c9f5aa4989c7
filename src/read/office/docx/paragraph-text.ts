import { contentOf } from '../open-xml.js';
import { type RunFormat, Runs } from '../runs.js';
import { childOf, textOf, type XmlElement } from '../xml.js';
import type { Styles } from './styles.js';

const UNREAD = new Set(['pPr', 'rPr', 'sdtPr', 'del', 'moveFrom', 'rt', 'instrText', 'delText']);
const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** Signs of the Symbol and Wingdings fonts that bear on a value, by their code in the font. */
const SYMBOLS: Record<string, Record<number, string> | undefined> = {
  Symbol: {
    45: '−',
    60: '<',
    61: '=',
    62: '>',
    68: 'Δ',
    87: 'Ω',
    109: 'µ',
    163: '≤',
    165: '∞',
    176: '°',
    177: '±',
    179: '≥',
    180: '×',
    185: '≠',
    187: '≈',
  },
  Wingdings: { 251: '✗', 252: '✓', 253: '☒', 254: '☑' },
};

/** Reads the runs of Word's paragraphs, and notes what is anchored in them. */
export class ParagraphText {
  runs = new Runs();
  readonly textBoxes: XmlElement[] = [];
  readonly noteReferences: XmlElement[] = [];
  /** For each open field, whether its instruction is still being read. A field can span paragraphs. */
  private readonly fields: boolean[] = [];

  constructor(private readonly styles: Styles) {}

  takeRuns(): Runs {
    const { runs } = this;
    this.runs = new Runs();
    return runs;
  }

  read(parent: XmlElement, format: RunFormat): void {
    for (const element of contentOf(parent)) if (!UNREAD.has(element.name)) this.readElement(element, format);
  }

  private readElement(element: XmlElement, format: RunFormat): void {
    const { name, attributes } = element;
    const character = CHARACTERS.get(name);
    if (name === 't') this.add(textOf(element), format);
    else if (name === 'r') this.read(element, this.styles.ofRun(childOf(element, 'rPr'), format));
    else if (character) this.add(attributes.type === 'page' ? ' ' : character, format);
    else if (name === 'sym') this.add(symbolOf(attributes), format);
    else if (name === 'fldChar') this.readFieldMark(attributes.fldCharType);
    else if (name === 'txbxContent' || name === 'footnoteReference' || name === 'endnoteReference') this.anchor(element, format);
    else if (!childOf(element, 'sdtPr', 'showingPlcHdr')) this.readWrapper(element, format);
  }

  /** Links, insertions, drawings and the parts of an equation. */
  private readWrapper(element: XmlElement, format: RunFormat): void {
    if (element.name === 'den') this.add('/', format);
    if (element.name === 'sup') this.read(element, { ...format, position: 'raised' });
    else this.read(element, element.name === 'sub' ? { ...format, position: 'lowered' } : format);
  }

  private anchor(element: XmlElement, format: RunFormat): void {
    if (!format.isHidden) (element.name === 'txbxContent' ? this.textBoxes : this.noteReferences).push(element);
  }

  private readFieldMark(type: string | undefined): void {
    if (type === 'begin') this.fields.push(true);
    else if (this.fields.pop() !== undefined && type === 'separate') this.fields.push(false);
  }

  private add(text: string, format: RunFormat): void {
    if (this.fields.at(-1) !== true && this.fields.at(-2) !== true) this.runs.add(text, format);
  }
}

function symbolOf({ font = '', char = '' }: XmlElement['attributes']): string {
  const code = Number.parseInt(char, 16);
  if (!(code > 0 && code <= 0xffff)) return '';
  return SYMBOLS[font]?.[code & 0xff] ?? String.fromCharCode(code);
}
