import type { Extraction } from '../../model/blocks.js';
import { UnreadableFile } from '../../model/errors.js';
import { type Cell, Table } from '../markup/table.js';
import { Numbering } from './docx/numbering.js';
import { ParagraphText } from './docx/paragraph-text.js';
import { isOn, type ParagraphFormat, Styles, valueAt } from './docx/styles.js';
import { Flow, type ParagraphRole } from './flow.js';
import { clampDepth } from './list-counter.js';
import { contentOf, OpenXmlPackage } from './open-xml.js';
import { childOf, childrenOf, descendantsOf, eachElement, integerOf, parseXml, type XmlElement } from './xml.js';

const BODY_TEXT_LEVEL = 9;

export function readDocx(bytes: Buffer): Extraction {
  return new DocxReader(new OpenXmlPackage(bytes, 'DOCX', 'word/document.xml', 'document')).read();
}

class DocxReader {
  private readonly flow = new Flow();
  private readonly styles: Styles;
  private readonly numbering: Numbering;
  private readonly text: ParagraphText;
  /** By the name and id of their reference: "footnoteReference 2". */
  private readonly notes = new Map<string, XmlElement>();

  constructor(private readonly file: OpenXmlPackage) {
    this.styles = new Styles(parseXml(file.part('styles', 'word/styles.xml')));
    this.numbering = new Numbering(parseXml(file.part('numbering', 'word/numbering.xml')));
    this.text = new ParagraphText(this.styles);
    for (const kind of ['footnote', 'endnote']) {
      const notes = childrenOf(parseXml(file.part(`${kind}s`, `word/${kind}s.xml`)), kind);
      for (const note of notes) this.notes.set(`${kind}Reference ${note.attributes.id}`, note);
    }
  }

  read(): Extraction {
    const { flow, file } = this;
    const isInBody = (_name: string, parent?: string): boolean => parent === 'body';
    eachElement(file.main, isInBody, (element) => this.writeElement(element));
    this.writeUnfinished();
    flow.writeNotes();
    if (flow.writer.blocks.length === 0 && file.related.pathsOfType('aFChunk').length > 0) {
      throw new UnreadableFile('unreadable', 'holds its text as an embedded file; open it in Word and save it again');
    }
    for (const kind of ['header', 'footer'] as const) {
      for (const path of file.related.pathsOfType(kind)) {
        const blocks = flow.cell(() => this.writeContent(file.archive.xml(path)));
        flow.writer.removals.addBlocks(kind, blocks);
      }
    }
    return file.archive.unlessScan(flow.writer.finish(file.metadata));
  }

  private writeContent(parent: XmlElement | undefined): void {
    for (const element of parent ? contentOf(parent) : []) this.writeElement(element);
    this.writeUnfinished();
  }

  private writeElement(element: XmlElement): void {
    if (element.name === 'p') this.writeParagraph(element);
    else if (element.name === 'tbl') this.writeTable(element);
    else if (element.name !== 'del' && element.name !== 'moveFrom' && !childOf(element, 'sdtPr', 'showingPlcHdr')) {
      for (const child of contentOf(element)) this.writeElement(child);
    }
  }

  private writeParagraph(paragraph: XmlElement): void {
    const properties = childOf(paragraph, 'pPr');
    const style = this.styles.ofParagraph(properties);
    this.text.read(paragraph, style.run);
    // Where the paragraph's end is itself deleted, its text runs on into the next.
    if (childOf(properties, 'rPr', 'del') ?? childOf(properties, 'rPr', 'moveFrom')) return;
    this.flow.paragraph(this.text.takeRuns(), this.roleOf(style.paragraph));
    for (const { name, attributes } of this.text.noteReferences.splice(0)) {
      const key = `${name} ${attributes.id}`;
      const note = this.notes.get(key);
      this.notes.delete(key);
      if (note) this.flow.deferNote(() => this.writeContent(note));
    }
    for (const box of this.text.textBoxes.splice(0)) this.writeContent(box);
  }

  private writeUnfinished(): void {
    this.flow.paragraph(this.text.takeRuns(), { kind: 'paragraph' });
  }

  private roleOf({ role, outlineLevel = BODY_TEXT_LEVEL, listId = '0', listDepth }: ParagraphFormat): ParagraphRole {
    if (role) return { kind: role };
    const isHeading = outlineLevel >= 0 && outlineLevel < BODY_TEXT_LEVEL;
    const depth = clampDepth(listDepth ?? (isHeading ? outlineLevel : 0));
    const marker = this.numbering.nextMarker(listId, depth);
    if (isHeading) return { kind: 'heading', level: outlineLevel + 1, marker };
    return listId === '0' ? { kind: 'paragraph' } : { kind: 'item', level: depth + 1, marker };
  }

  private writeTable(element: XmlElement): void {
    this.writeUnfinished();
    const table = new Table(this.flow.writer);
    const rows = descendantsOf(element, 'tr').filter((row) => !childOf(row, 'trPr', 'del'));
    const repeatsOnEachPage = (row: XmlElement): boolean => isOn(childOf(row, 'trPr', 'tblHeader'));
    // Authors often set that switch on a whole table.
    const marksHeader = !rows.every(repeatsOnEachPage);
    for (const row of rows) {
      const skipped = integerOf(valueAt(row, 'trPr', 'gridBefore'));
      const cells = descendantsOf(row, 'tc').map((cell) => this.cellOf(cell));
      if (skipped) cells.unshift({ blocks: [], columnSpan: skipped });
      table.addRow(cells, (marksHeader && repeatsOnEachPage(row)) || undefined);
    }
  }

  private cellOf(cell: XmlElement): Cell {
    const merge = childOf(cell, 'tcPr', 'vMerge');
    return {
      blocks: this.flow.cell(() => this.writeContent(cell)),
      columnSpan: integerOf(valueAt(cell, 'tcPr', 'gridSpan')),
      continuesAbove: merge !== undefined && merge.attributes.val !== 'restart',
    };
  }
}
