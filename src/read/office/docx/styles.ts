import { formatOfName, type ParagraphFormat } from '../paragraph-format.js';
import { CODE_STYLE, type RunFormat } from '../runs.js';
import { childOf, childrenOf, integerOf, isTrue, type XmlElement } from '../xml.js';

export interface Style {
  paragraph: ParagraphFormat;
  run: RunFormat;
}

const NO_STYLE: Style = { paragraph: {}, run: {} };
const LONGEST_CHAIN = 32;

export function valueAt(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return childOf(element, ...path)?.attributes.val;
}

/** A switch such as `<w:vanish/>` is on unless its value says otherwise. */
export function isOn(element: XmlElement | undefined): boolean {
  return element !== undefined && isTrue(element.attributes.val ?? '1');
}

export class Styles {
  private readonly definitions: Map<string | undefined, XmlElement>;
  private readonly resolved = new Map<string, Style>();

  constructor(root: XmlElement | undefined) {
    this.definitions = new Map(childrenOf(root, 'style').map((style) => [style.attributes.styleId, style]));
  }

  ofParagraph(properties: XmlElement | undefined): Style {
    const style = this.named(valueAt(properties, 'pStyle'));
    return { paragraph: { ...style.paragraph, ...paragraphFormat(properties) }, run: style.run };
  }

  ofRun(properties: XmlElement | undefined, inherited: RunFormat): RunFormat {
    return properties ? { ...inherited, ...this.named(valueAt(properties, 'rStyle')).run, ...runFormat(properties) } : inherited;
  }

  private named(id: string | undefined, depth = 0): Style {
    if (id === undefined || depth > LONGEST_CHAIN) return NO_STYLE;
    const known = this.resolved.get(id);
    if (known) return known;
    const definition = this.definitions.get(id);
    const base = this.named(valueAt(definition, 'basedOn'), depth + 1);
    // Ids are translated ("berschrift1"), but the names of built-in styles are not.
    const name = valueAt(definition, 'name') ?? id;
    const style = {
      paragraph: { ...base.paragraph, ...paragraphFormat(childOf(definition, 'pPr')), ...formatOfName(name) },
      run: { ...base.run, ...(CODE_STYLE.test(name) && { isCode: true }), ...runFormat(childOf(definition, 'rPr')) },
    };
    this.resolved.set(id, style);
    return style;
  }
}

function paragraphFormat(properties: XmlElement | undefined): ParagraphFormat {
  const outlineLevel = integerOf(valueAt(properties, 'outlineLvl'));
  const listId = valueAt(properties, 'numPr', 'numId');
  const listDepth = integerOf(valueAt(properties, 'numPr', 'ilvl'));
  const dropCap = childOf(properties, 'framePr')?.attributes.dropCap;
  return {
    ...(dropCap !== undefined && { isDropCap: dropCap !== 'none' }),
    ...(outlineLevel !== undefined && { outlineLevel }),
    ...(listId !== undefined && { listId }),
    ...(listDepth !== undefined && { listDepth }),
  };
}

function runFormat(properties: XmlElement | undefined): RunFormat {
  const format: RunFormat = {};
  for (const property of childrenOf(properties)) {
    const { name, attributes } = property;
    if (name === 'vanish') format.isHidden = isOn(property);
    else if (name === 'rFonts' && (attributes.asciiTheme || attributes.ascii))
      format.font = attributes.asciiTheme ?? attributes.ascii;
    else if (name === 'strike' || name === 'dstrike') format.isStruck ||= isOn(property);
    else if (name === 'position') format.shift = integerOf(attributes.val);
    else if (name === 'vertAlign' && attributes.val === 'superscript') format.position = 'raised';
    else if (name === 'vertAlign') format.position = attributes.val === 'subscript' ? 'lowered' : 'baseline';
  }
  return format;
}
