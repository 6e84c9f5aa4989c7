import type { Extraction } from '../../model/blocks.js';
import { Table } from '../markup/table.js';
import { placedTraces } from '../markup/textless.js';
import { signOfBullet } from '../signs/symbol-fonts.js';
import { diagramParagraphs, drawnRuns, isHiddenShape, pictureOf } from './drawings.js';
import { Flow, type ParagraphRole } from './flow.js';
import { clampDepth, ListCounter, type ListLevel } from './list-counter.js';
import { contentOf, OpenXmlPackage, type Relationships } from './open-xml.js';
import { addSlide } from './slides.js';
import { childOf, childrenOf, descendantsOf, integerOf, isTrue, parseXml, textOf, type XmlElement } from './xml.js';

const SHAPES = new Set(['sp', 'pic', 'graphicFrame', 'cxnSp', 'contentPart']);
const FURNITURE = new Map<string | undefined, 'header' | 'footer' | 'page-number'>([
  ['hdr', 'header'],
  ['ftr', 'footer'],
  ['dt', 'footer'],
  ['sldNum', 'page-number'],
]);

export function readPptx(bytes: Buffer): Extraction {
  const file = new OpenXmlPackage(bytes, 'PPTX', 'ppt/presentation.xml', 'presentation');
  const flow = new Flow();
  const slides = childrenOf(childOf(parseXml(file.main), 'sldIdLst'), 'sldId');
  const paths = new Set(slides.map(({ attributes }) => file.related.pathOf(attributes['r:id']) ?? 'a slide'));
  [...paths].forEach((path, index) => {
    const slide = parseXml(file.archive.requiredText(path));
    const reader = new SlideReader(file.related.of(path), flow);
    const blocks = flow.cell(() => reader.write(slide));
    addSlide(flow.writer, { number: index + 1, isHidden: !isTrue(slide?.attributes.show ?? '1'), blocks, traces: reader.traces });
  });
  return file.archive.unlessScan(flow.writer.finish(file.metadata));
}

/** The kind of placeholder that a shape fills, if any. */
function placeholderOf(shape: XmlElement): string | undefined {
  const placeholder = childOf(shape, 'nvSpPr', 'nvPr', 'ph');
  return placeholder && (placeholder.attributes.type ?? 'body');
}

const isTitle = (shape: XmlElement): boolean => /^(?:title|ctrTitle)$/.test(placeholderOf(shape) ?? '');

class SlideReader {
  readonly traces: string[] = [];
  private isInNotes = false;

  constructor(
    private readonly related: Relationships,
    private readonly flow: Flow,
  ) {}

  write(slide: XmlElement | undefined): void {
    const shapes = childrenOf(childOf(slide, 'cSld', 'spTree'));
    for (const shape of [...shapes.filter(isTitle), ...shapes.filter((other) => !isTitle(other))]) this.writeShape(shape);
    this.isInNotes = true;
    const notes = this.related.archive.xml(this.related.pathsOfType('notesSlide')[0]);
    for (const shape of childrenOf(childOf(notes, 'cSld', 'spTree'))) this.writeShape(shape);
  }

  private writeShape(shape: XmlElement): void {
    const { writer } = this.flow;
    const removal = isHiddenShape(shape) ? 'hidden' : FURNITURE.get(placeholderOf(shape));
    const traces = this.traces.length;
    const blocks = writer.capture(() => this.writeShapeContent(shape));
    if (removal) {
      writer.removals.addBlocks(removal, blocks);
      this.traces.length = traces;
    } else writer.add(blocks);
  }

  private writeShapeContent(shape: XmlElement): void {
    if (SHAPES.has(shape.name) && !this.isInNotes) this.notePicture(shape);
    if (isTitle(shape)) this.writeTitle(childOf(shape, 'txBody'));
    else if (shape.name === 'sp') this.writeText(childOf(shape, 'txBody'), placeholderOf(shape) === 'body' && !this.isInNotes);
    else if (shape.name === 'tbl') this.writeTable(shape);
    else if (shape.name === 'relIds') {
      for (const runs of diagramParagraphs(shape, this.related)) this.flow.paragraph(runs, { kind: 'item', level: 1 });
    } else for (const child of contentOf(shape)) this.writeShape(child);
  }

  private notePicture(shape: XmlElement): void {
    const picture = pictureOf(shape, this.related);
    if (!picture) return;
    const { x, y } = descendantsOf(shape, 'off')[0]?.attributes ?? {};
    this.traces.push(...placedTraces([picture.trace], [x, y].join()));
  }

  private writeTitle(body: XmlElement | undefined): void {
    const { writer } = this.flow;
    writer.start({ kind: 'heading', level: 1 });
    for (const paragraph of childrenOf(body, 'p')) {
      drawnRuns(paragraph).writeTo(writer);
      writer.text(' ');
    }
    writer.start();
  }

  private writeText(body: XmlElement | undefined, hasBullets = false): void {
    let counter = new ListCounter();
    for (const paragraph of childrenOf(body, 'p')) {
      const runs = drawnRuns(paragraph);
      if (!textOf(paragraph).trim()) continue;
      const role = this.roleOf(childOf(paragraph, 'pPr'), hasBullets, counter);
      if (!role.marker && (role.level ?? 1) === 1) counter = new ListCounter();
      this.flow.paragraph(runs, role);
    }
  }

  private writeTable(element: XmlElement): void {
    const table = new Table(this.flow.writer);
    for (const row of childrenOf(element, 'tr')) {
      const cells = childrenOf(row, 'tc').filter(({ attributes }) => !isTrue(attributes.hMerge));
      table.addRow(
        cells.map((cell) => ({
          blocks: this.flow.cell(() => this.writeCell(cell)),
          columnSpan: integerOf(cell.attributes.gridSpan),
          continuesAbove: isTrue(cell.attributes.vMerge),
          fill: childrenOf(childOf(cell, 'tcPr', 'solidFill'))[0]?.attributes.val,
        })),
      );
    }
  }

  private writeCell(cell: XmlElement): void {
    const picture = childOf(cell, 'tcPr', 'blipFill', 'blip');
    if (picture) this.flow.writer.trace(this.related.traceOf(picture.attributes.embed));
    this.writeText(childOf(cell, 'txBody'));
  }

  private roleOf(properties: XmlElement | undefined, hasBullets: boolean, counter: ListCounter): ParagraphRole {
    const depth = clampDepth(integerOf(properties?.attributes.lvl));
    const item = { kind: 'item', level: depth + 1 } as const;
    const numbering = childOf(properties, 'buAutoNum');
    if (numbering) {
      const levels = Array<ListLevel>(depth + 1).fill(listLevel(numbering, depth));
      return { ...item, marker: counter.nextMarker(levels, depth) };
    }
    const picture = childOf(properties, 'buBlip', 'blip');
    if (picture) return { ...item, bullet: { trace: this.related.traceOf(picture.attributes.embed) } };
    const character = childOf(properties, 'buChar')?.attributes.char;
    if (character)
      return { ...item, bullet: { sign: signOfBullet(childOf(properties, 'buFont')?.attributes.typeface, character) } };
    return hasBullets && !childOf(properties, 'buNone') ? item : { kind: 'paragraph' };
  }
}

/** From a scheme such as "alphaLcParenR". */
function listLevel({ attributes: { type = '', startAt } }: XmlElement, depth: number): ListLevel {
  const letter = { alpha: 'a', roman: 'i' }[type.slice(0, 5)] ?? '1';
  const pattern = `${type.endsWith('ParenBoth') ? '(' : ''}%${depth + 1}${type.includes('Paren') ? ')' : '.'}`;
  return { pattern, style: type.includes('Uc') ? letter.toUpperCase() : letter, start: integerOf(startAt) ?? 1 };
}
