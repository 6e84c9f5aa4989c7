import { readOfficeMath } from '../../math/office-math.js';
import { checkBox } from '../../signs/signs.js';
import { traceOf } from '../../traces.js';
import { pictureOf } from '../drawings.js';
import { contentOf, type Relationships } from '../open-xml.js';
import type { RunFormat } from '../runs.js';
import { FieldedRuns } from '../word-fields.js';
import { childOf, childrenOf, integerOf, textOf, type XmlElement } from '../xml.js';
import { isOn, type Styles, valueAt } from './styles.js';

/** Properties, marks that take no room, tracked deletions, and what only spells out how a word is said. */
const UNSEEN =
  /Pr$|(?:Start|End)$|^(?:del|delText|delInstrText|moveFrom|rt|proofErr|lastRenderedPageBreak|softHyphen|commentReference|(?:footnote|endnote|annotation)Ref)$/;
/** All that is seen of these is the runs in them. */
const WRAPPERS = /^(?:hyperlink|ins|moveTo|smartTag|sdt|sdtContent|customXml|ruby|rubyBase|dir|bdo|AlternateContent)$/;
const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** Reads the runs of Word's paragraphs, and notes what is anchored in them. */
export class ParagraphText {
  readonly runs = new FieldedRuns();
  /** Text boxes and SmartArt. */
  readonly anchored: XmlElement[] = [];
  readonly noteReferences: XmlElement[] = [];

  constructor(
    private readonly styles: Styles,
    /** Of the part that is being read. */
    public related: Relationships,
  ) {}

  read(parent: XmlElement, format: RunFormat): void {
    for (const element of contentOf(parent)) if (!UNSEEN.test(element.name)) this.readElement(element, format);
  }

  private readElement(element: XmlElement, format: RunFormat): void {
    const { runs } = this;
    const { name, attributes } = element;
    const character = CHARACTERS.get(name);
    if (name === 't') runs.add(textOf(element), format);
    else if (name === 'r') this.read(element, this.styles.ofRun(childOf(element, 'rPr'), format));
    else if (character) runs.add(attributes.type === 'page' ? ' ' : character, format);
    else if (name === 'sym') this.readSymbol(attributes, format);
    else if (name === 'instrText') runs.instruct(textOf(element));
    else if (name === 'fldChar') this.readFieldMark(element, format);
    else if (name === 'fldSimple') this.readSimpleField(element, format);
    else if (name === 'oMath' || name === 'oMathPara') runs.insert(readOfficeMath(element), format);
    else if (name === 'drawing' || name === 'pict' || name === 'object') this.readDrawing(element, format);
    else if (name === 'footnoteReference' || name === 'endnoteReference') this.anchor(this.noteReferences, element, format);
    else if (name === 'txbxContent') this.anchor(this.anchored, element, format);
    else if (!isPlaceholder(element)) {
      if (!WRAPPERS.test(name)) runs.insert({ trace: traceOf('element', JSON.stringify(element)) }, format);
      this.read(element, format);
    }
  }

  private readSymbol({ font, char = '' }: XmlElement['attributes'], format: RunFormat): void {
    const code = Number.parseInt(char, 16);
    if (code > 0 && code <= 0xffff) this.runs.add(String.fromCharCode(code), { ...format, font });
  }

  private readDrawing(drawing: XmlElement, format: RunFormat): void {
    const picture = pictureOf(drawing, this.related);
    if (picture) this.runs.insert(picture, format);
    const findText = (element: XmlElement): void => {
      if (element.name === 'txbxContent' || element.name === 'relIds') this.anchor(this.anchored, element, format);
      else contentOf(element).forEach(findText);
    };
    findText(drawing);
  }

  private anchor(list: XmlElement[], element: XmlElement, format: RunFormat): void {
    if (!format.isHidden) list.push(element);
  }

  private readFieldMark(mark: XmlElement, format: RunFormat): void {
    const type = mark.attributes.fldCharType;
    if (type === 'separate') this.runs.beginResult();
    else if (type !== 'begin') this.runs.endField(format);
    else {
      this.runs.beginField();
      this.runs.setFieldValue(formValue(childOf(mark, 'ffData')));
    }
  }

  private readSimpleField(field: XmlElement, format: RunFormat): void {
    this.runs.beginField();
    this.runs.instruct(field.attributes.instr ?? '');
    this.runs.beginResult();
    this.read(field, format);
    this.runs.endField(format);
  }
}

/** A control that nobody filled in shows a prompt, such as "Click here to enter a date". An empty box is an answer, though. */
export function isPlaceholder(element: XmlElement): boolean {
  return isOn(childOf(element, 'sdtPr', 'showingPlcHdr')) && !childOf(element, 'sdtPr', 'checkbox');
}

function formValue(data: XmlElement | undefined): string | undefined {
  const box = childOf(data, 'checkBox');
  if (box) return checkBox(isOn(childOf(box, 'checked') ?? childOf(box, 'default')));
  const list = childOf(data, 'ddList');
  const chosen = integerOf(valueAt(list, 'result') ?? valueAt(list, 'default')) ?? 0;
  return childrenOf(list, 'listEntry')[chosen]?.attributes.val;
}
