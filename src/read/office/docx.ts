import type { Extraction } from '../../model/blocks.js';
import { type Cell, Table } from '../markup/table.js';
import { Numbering } from './docx/numbering.js';
import { isPlaceholder, ParagraphText } from './docx/paragraph-text.js';
import { isOn, Styles, valueAt } from './docx/styles.js';
import { diagramParagraphs } from './drawings.js';
import { Flow } from './flow.js';
import { contentOf, OpenXmlPackage, type Relationships } from './open-xml.js';
import { roleOf } from './paragraph-format.js';
import { childOf, childrenOf, descendantsOf, eachElement, integerOf, parseXml, type XmlElement } from './xml.js';

interface Note {
  element: XmlElement;
  /** Of the part that holds it. */
  related: Relationships;
}

export function readDocx(bytes: Buffer): Extraction {
  return new DocxReader(new OpenXmlPackage(bytes, 'DOCX', 'word/document.xml', 'document')).read();
}

class DocxReader {
  private readonly flow = new Flow();
  private readonly styles: Styles;
  private readonly numbering: Numbering;
  private readonly text: ParagraphText;
  /** By the name and id of their reference: "footnoteReference 2". */
  private readonly notes = new Map<string, Note>();

  constructor(private readonly file: OpenXmlPackage) {
    this.styles = new Styles(parseXml(file.part('styles', 'word/styles.xml')));
    const numbering = file.pathOf('numbering', 'word/numbering.xml');
    this.numbering = new Numbering(file.archive.xml(numbering), file.related.of(numbering));
    this.text = new ParagraphText(this.styles, file.related);
    for (const kind of ['footnote', 'endnote']) {
      const path = file.pathOf(`${kind}s`, `word/${kind}s.xml`);
      const related = file.related.of(path);
      for (const element of childrenOf(file.archive.xml(path), kind))
        this.notes.set(`${kind}Reference ${element.attributes.id}`, { element, related });
    }
  }

  read(): Extraction {
    const { flow, file } = this;
    const isInBody = (_name: string, parent?: string): boolean => parent === 'body';
    eachElement(file.main, isInBody, (element) => this.writeElement(element));
    this.writeUnfinished();
    flow.writeNotes();
    for (const kind of ['header', 'footer'] as const) {
      for (const path of file.related.pathsOfType(kind)) {
        const blocks = flow.cell(() => this.writeContent(file.archive.xml(path)));
        flow.writer.removals.addBlocks(kind, blocks);
      }
    }
    // Programs that assemble documents leave parts of the text in other formats, for Word to take in.
    const attachments = file.related.pathsOfType('aFChunk').map((path) => file.archive.attachment(path));
    const extraction = flow.writer.finish(file.metadata);
    return attachments.length > 0 ? { ...extraction, attachments } : file.archive.unlessScan(extraction);
  }

  private writeContent(parent: XmlElement | undefined): void {
    for (const element of parent ? contentOf(parent) : []) this.writeElement(element);
    this.writeUnfinished();
  }

  private writeElement(element: XmlElement): void {
    if (element.name === 'p') this.writeParagraph(element);
    else if (element.name === 'tbl') this.writeTable(element);
    else if (element.name === 'oMathPara' || element.name === 'oMath')
      this.writeParagraph({ name: 'p', attributes: {}, children: [element] });
    else if (element.name !== 'del' && element.name !== 'moveFrom' && !isPlaceholder(element)) {
      for (const child of contentOf(element)) this.writeElement(child);
    }
  }

  private writeParagraph(paragraph: XmlElement): void {
    const properties = childOf(paragraph, 'pPr');
    const style = this.styles.ofParagraph(properties);
    this.text.read(paragraph, style.run);
    // A drop cap runs on into the next paragraph, and so does a paragraph whose end is deleted.
    if (style.paragraph.isDropCap) return;
    if (childOf(properties, 'rPr', 'del') ?? childOf(properties, 'rPr', 'moveFrom')) return;
    this.flow.paragraph(
      this.text.runs.take(),
      roleOf(style.paragraph, (id, depth) => this.numbering.nextMark(id, depth)),
    );
    for (const { name, attributes } of this.text.noteReferences.splice(0)) {
      const key = `${name} ${attributes.id}`;
      const note = this.notes.get(key);
      this.notes.delete(key);
      if (note) this.flow.deferNote(() => this.writeNote(note));
    }
    for (const element of this.text.anchored.splice(0)) this.writeAnchored(element);
  }

  private writeUnfinished(): void {
    this.flow.paragraph(this.text.runs.take(), { kind: 'paragraph' });
  }

  private writeAnchored(element: XmlElement): void {
    if (element.name !== 'relIds') this.writeContent(element);
    else for (const runs of diagramParagraphs(element, this.text.related)) this.flow.paragraph(runs, { kind: 'item', level: 1 });
  }

  private writeNote({ element, related }: Note): void {
    this.text.related = related;
    this.writeContent(element);
    this.text.related = this.file.related;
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
    const fill = childOf(cell, 'tcPr', 'shd')?.attributes.fill;
    return {
      fill: fill === 'auto' ? undefined : fill,
      blocks: this.flow.cell(() => this.writeContent(cell)),
      columnSpan: integerOf(valueAt(cell, 'tcPr', 'gridSpan')),
      continuesAbove: merge !== undefined && merge.attributes.val !== 'restart',
    };
  }
}
