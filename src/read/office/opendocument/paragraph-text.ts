import { UNREAD } from '../../../model/blocks.js';
import type { Picture } from '../../markup/block-writer.js';
import { readMathMl } from '../../math/mathml.js';
import type { Equation } from '../../math/notation.js';
import { linkedPicture, traceOf } from '../../traces.js';
import { describedPicture } from '../drawings.js';
import { type RunFormat, Runs } from '../runs.js';
import { childOf, childrenOf, descendantsOf, integerOf, textOf, type XmlElement } from '../xml.js';
import { fieldmarkText } from './form-controls.js';
import type { OpenDocumentPackage } from './package.js';

/** Notes for authors, declarations, and marks that take no room. Tracked deletions live in `tracked-changes`. */
export const UNSEEN =
  /-(?:decls|mark|start|end)$|^(?:tracked-changes|change|annotation|title|desc|ruby-text|number|note-ref|forms|script|hidden-text|bookmark|soft-page-break|enhanced-geometry|event-listeners|glue-point|detective)$/;
const BLOCKS = /^(?:note|text-box|p|h|list|table)$/;
export const SHAPES =
  /^(?:frame|custom-shape|rect|ellipse|circle|line|polyline|polygon|regular-polygon|path|connector|caption|measure)$/;
const LONGEST_REPEAT = 64;

export function repeatCount(value: string | undefined): number {
  return Math.min(Math.max(integerOf(value) ?? 1, 1), LONGEST_REPEAT);
}

/** Reads the runs of one paragraph, and notes the blocks that are anchored in it. */
export class ParagraphText {
  readonly runs = new Runs();
  readonly anchored: XmlElement[] = [];

  constructor(private readonly file: OpenDocumentPackage) {}

  read(parent: XmlElement, format: RunFormat): void {
    for (const node of parent.children) {
      if (typeof node === 'string') this.runs.add(node.replace(/[\r\n]+/g, ' '), format);
      else this.readElement(node, format);
    }
  }

  readElement(element: XmlElement, format: RunFormat): void {
    const { runs, file } = this;
    const { name, attributes } = element;
    if (name === 's') runs.add(' '.repeat(repeatCount(attributes.c)), format);
    else if (name === 'tab') runs.add('\t', format);
    else if (name === 'line-break') runs.add('\n', format);
    else if (name === 'span') this.read(element, { ...format, ...file.styles.named(attributes['style-name']) });
    else if (BLOCKS.test(name)) this.anchored.push(element);
    else if (SHAPES.test(name)) this.readShape(element, format);
    else if (name === 'control') this.readField(file.controls.textOf(attributes.control), format);
    else if (name === 'fieldmark') this.readField(fieldmarkText(element), format);
    else if (name === 'label' || UNSEEN.test(name)) return;
    else if (element.children.length > 0) this.read(element, format);
    else if (name !== 'a') runs.insert({ trace: traceOf('element', JSON.stringify(element)) }, format);
  }

  private readField(shown: string | undefined, format: RunFormat): void {
    if (shown === undefined) this.runs.insert({ trace: UNREAD }, format);
    else this.runs.add(shown, { ...format, font: undefined });
  }

  private readShape(shape: XmlElement, format: RunFormat): void {
    const object = objectOf(shape, this.file);
    if (object) this.runs.insert(object, format);
    this.anchored.push(...textBlocksOf(shape));
  }
}

export const textBlocksOf = (shape: XmlElement): XmlElement[] => childrenOf(shape).filter(({ name }) => BLOCKS.test(name));

/** What a frame or a shape shows besides text. Undefined for a plain box of text. */
export function objectOf(shape: XmlElement, { archive, styles }: OpenDocumentPackage): Picture | Equation | undefined {
  const descriptions = ['title', 'desc'].map((name) => textOf(childOf(shape, name)));
  if (shape.name !== 'frame') {
    const { type = shape.name, 'enhanced-path': path } = childOf(shape, 'enhanced-geometry')?.attributes ?? {};
    const hasText = textBlocksOf(shape).some((block) => textOf(block).trim());
    if (hasText && /rect/i.test(type)) return undefined;
    const { d, points, 'style-name': style } = shape.attributes;
    return describedPicture(traceOf('shape', [type, path, d, points, styles.fillOf(style)].join()), hasText ? [] : descriptions);
  }
  // A frame's later children are stand-ins for its first.
  const content = childrenOf(shape).find(({ name }) => !UNSEEN.test(name));
  if (!content || BLOCKS.test(content.name)) return undefined;
  const path = content.attributes.href?.replace(/^\.\/|\/$/g, '');
  if (content.name !== 'object') {
    const isLinked = path !== undefined && /^(?:\w+:|\.\.\/|\/)/.test(path);
    return describedPicture(isLinked ? linkedPicture(path) : archive.traceOf(path), descriptions);
  }
  const embedded = childOf(content, 'math') ?? archive.xml(`${path}/content.xml`);
  if (embedded?.name === 'math') return readMathMl(embedded);
  return { trace: embedded ? traceOf('object', JSON.stringify(descendantsOf(embedded, 'p').map(textOf))) : UNREAD };
}
