import type { Extraction } from '../../model/blocks.js';
import { type BlockShape, BlockWriter } from '../markup/block-writer.js';
import { Table } from '../markup/table.js';
import { clampDepth, ListCounter, type ListLevel } from './list-counter.js';
import { contentOf, OpenXmlPackage, Relationships } from './open-xml.js';
import { positionOf, Runs } from './runs.js';
import { childOf, childrenOf, descendantsOf, integerOf, isTrue, parseXml, textOf, type XmlElement } from './xml.js';

const FURNITURE = new Map<string | undefined, 'header' | 'footer' | 'page-number'>([
  ['hdr', 'header'],
  ['ftr', 'footer'],
  ['dt', 'footer'],
  ['sldNum', 'page-number'],
]);

export function readPptx(bytes: Buffer): Extraction {
  const file = new OpenXmlPackage(bytes, 'PPTX', 'ppt/presentation.xml', 'presentation');
  const writer = new BlockWriter();
  const slides = childrenOf(childOf(parseXml(file.main), 'sldIdLst'), 'sldId');
  const paths = new Set(slides.map(({ attributes }) => file.related.pathOf(attributes['r:id']) ?? 'a slide'));
  [...paths].forEach((path, index) => {
    const slide = parseXml(file.archive.requiredText(path));
    const blocks = writer.capture(() => new SlideReader(file, path, writer).write(slide));
    for (const block of blocks) block.page = index + 1;
    if (isTrue(slide?.attributes.show ?? '1')) writer.add(blocks);
    else writer.removals.addBlocks('hidden', blocks);
  });
  return file.archive.unlessScan(writer.finish(file.metadata));
}

/** The kind of placeholder that a shape fills, if any. */
function placeholderOf(shape: XmlElement): string | undefined {
  const placeholder = childOf(shape, 'nvSpPr', 'nvPr', 'ph');
  return placeholder && (placeholder.attributes.type ?? 'body');
}

const isTitle = (shape: XmlElement): boolean => /^(?:title|ctrTitle)$/.test(placeholderOf(shape) ?? '');

class SlideReader {
  private readonly related: Relationships;
  private isInNotes = false;

  constructor(
    private readonly file: OpenXmlPackage,
    path: string,
    private readonly writer: BlockWriter,
  ) {
    this.related = new Relationships(file.archive, path);
  }

  write(slide: XmlElement | undefined): void {
    const shapes = childrenOf(childOf(slide, 'cSld', 'spTree'));
    for (const shape of [...shapes.filter(isTitle), ...shapes.filter((other) => !isTitle(other))]) this.writeShape(shape);
    this.isInNotes = true;
    const notes = this.file.archive.xml(this.related.pathsOfType('notesSlide')[0]);
    for (const shape of childrenOf(childOf(notes, 'cSld', 'spTree'))) this.writeShape(shape);
  }

  private writeShape(shape: XmlElement): void {
    const isHidden = isTrue(childOf(childrenOf(shape)[0], 'cNvPr')?.attributes.hidden);
    const removal = isHidden ? 'hidden' : FURNITURE.get(placeholderOf(shape));
    const blocks = this.writer.capture(() => this.writeShapeContent(shape));
    if (removal) this.writer.removals.addBlocks(removal, blocks);
    else this.writer.add(blocks);
  }

  private writeShapeContent(shape: XmlElement): void {
    if (isTitle(shape)) this.writeTitle(childOf(shape, 'txBody'));
    else if (shape.name === 'sp') this.writeText(childOf(shape, 'txBody'), placeholderOf(shape) === 'body' && !this.isInNotes);
    else if (shape.name === 'tbl') this.writeTable(shape);
    else if (shape.name === 'relIds') this.writeDiagram(shape.attributes.dm);
    else for (const child of contentOf(shape)) this.writeShape(child);
  }

  private writeTitle(body: XmlElement | undefined): void {
    this.writer.start({ kind: 'heading', level: 1 });
    for (const paragraph of childrenOf(body, 'p')) {
      runsOf(paragraph).writeTo(this.writer);
      this.writer.text(' ');
    }
    this.writer.start();
  }

  private writeText(body: XmlElement | undefined, hasBullets = false): void {
    let counter = new ListCounter();
    for (const paragraph of childrenOf(body, 'p')) {
      const runs = runsOf(paragraph);
      if (!runs.text.trim()) continue;
      const shape = shapeOf(childOf(paragraph, 'pPr'), hasBullets, counter);
      if (!shape.marker && (shape.level ?? 1) === 1) counter = new ListCounter();
      this.writer.start(shape);
      runs.writeTo(this.writer);
    }
    this.writer.start();
  }

  private writeTable(element: XmlElement): void {
    const table = new Table(this.writer);
    for (const row of childrenOf(element, 'tr')) {
      const cells = childrenOf(row, 'tc').filter(({ attributes }) => !isTrue(attributes.hMerge));
      table.addRow(
        cells.map((cell) => ({
          blocks: this.writer.capture(() => this.writeText(childOf(cell, 'txBody'))),
          columnSpan: integerOf(cell.attributes.gridSpan),
          continuesAbove: isTrue(cell.attributes.vMerge),
        })),
      );
    }
  }

  /** SmartArt keeps its words in a part of its own. */
  private writeDiagram(id: string | undefined): void {
    const data = this.file.archive.xml(this.related.pathOf(id));
    for (const point of descendantsOf(data, 'pt')) this.writeText(childOf(point, 't'), true);
  }
}

function runsOf(paragraph: XmlElement): Runs {
  const runs = new Runs();
  for (const run of childrenOf(paragraph)) {
    const { strike = 'noStrike', baseline = '0' } = childOf(run, 'rPr')?.attributes ?? {};
    const text = run.name === 'br' ? '\n' : descendantsOf(run, 't').map(textOf).join('');
    runs.add(text, { isStruck: strike !== 'noStrike', position: positionOf(Number.parseFloat(baseline)) });
  }
  return runs;
}

function shapeOf(properties: XmlElement | undefined, hasBullets: boolean, counter: ListCounter): BlockShape {
  const depth = clampDepth(integerOf(properties?.attributes.lvl));
  const numbering = childOf(properties, 'buAutoNum');
  if (numbering) {
    const levels = Array<ListLevel>(depth + 1).fill(listLevel(numbering, depth));
    return { kind: 'item', level: depth + 1, marker: counter.nextMarker(levels, depth) };
  }
  const isBullet = childOf(properties, 'buChar') ?? (hasBullets && !childOf(properties, 'buNone'));
  return isBullet ? { kind: 'item', level: depth + 1 } : { kind: 'paragraph' };
}

/** From a scheme such as "alphaLcParenR". */
function listLevel({ attributes: { type = '', startAt } }: XmlElement, depth: number): ListLevel {
  const letter = { alpha: 'a', roman: 'i' }[type.slice(0, 5)] ?? '1';
  const pattern = `${type.endsWith('ParenBoth') ? '(' : ''}%${depth + 1}${type.includes('Paren') ? ')' : '.'}`;
  return { pattern, style: type.includes('Uc') ? letter.toUpperCase() : letter, start: integerOf(startAt) ?? 1 };
}
