import { type Extraction, UNREAD } from '../../model/blocks.js';
import { fillTraces } from '../markup/table.js';
import { placedTraces } from '../markup/textless.js';
import { Body } from './opendocument/body.js';
import { OpenDocumentPackage } from './opendocument/package.js';
import { repeatCount } from './opendocument/paragraph-text.js';
import { type CellContent, contentOfBlocks, Sheet } from './sheet.js';
import { finishWorkbook, writeSheet } from './sheet-tables.js';
import { childrenOf, integerOf, type XmlElement } from './xml.js';

type Attributes = XmlElement['attributes'];

const LAST_COLUMN = 16_384;
/** 3/1/2025 can be read two ways, and the cell knows which is meant. */
const NUMERIC_DATE = /^(?:\d\d?[/-]){2}\d{2,4}$/;

const timesRepeated = (value: string | undefined): number => Math.max(integerOf(value) ?? 1, 1);

export function readOds(bytes: Buffer): Extraction {
  return new OdsReader(new OpenDocumentPackage(bytes, 'ODS', 'spreadsheet')).read();
}

/** The sheet that is being read. */
interface Progress {
  sheet: Sheet;
  attributes: Attributes;
  /** From the first. */
  columns: { isHidden: boolean; style?: string }[];
  rows: number;
  shapes: XmlElement[];
}

class OdsReader {
  private readonly body: Body;
  private current?: Progress;
  /** Rows and columns that a folded group hides are one click away. */
  private isInGroup = false;

  constructor(private readonly file: OpenDocumentPackage) {
    this.body = new Body(file);
  }

  read(): Extraction {
    const isWanted = (name: string, parent: string | undefined, attributes: Attributes): boolean => {
      if (name === 'table' && parent === 'spreadsheet') {
        this.endSheet();
        this.current = { sheet: new Sheet(), attributes, columns: [], rows: 0, shapes: [] };
      }
      this.isInGroup = parent?.endsWith('-group') ?? false;
      return name === 'table-row' || name === 'table-column' || name === 'shapes';
    };
    this.file.eachInContent(isWanted, (element) => this.current && this.readPart(element, this.current));
    this.endSheet();
    return this.file.archive.unlessScan(finishWorkbook(this.body.flow.writer, this.file.metadata));
  }

  private readPart(element: XmlElement, progress: Progress): void {
    const { name, attributes } = element;
    const isHidden = attributes.visibility === 'collapse' && !this.isInGroup;
    if (name === 'shapes') progress.shapes.push(element);
    else if (name === 'table-row') this.readRow(element, progress, isHidden);
    else {
      const end = Math.min(progress.columns.length + timesRepeated(attributes['number-columns-repeated']), LAST_COLUMN);
      const column = { isHidden, style: attributes['default-cell-style-name'] };
      while (progress.columns.length < end) progress.columns.push(column);
    }
  }

  private readRow(row: XmlElement, progress: Progress, isHidden: boolean): void {
    const { sheet, columns } = progress;
    const { 'number-rows-repeated': rowsRepeated, 'default-cell-style-name': rowStyle } = row.attributes;
    let column = 1;
    for (const cell of childrenOf(row)) {
      const {
        'number-columns-repeated': repeated,
        'number-rows-spanned': rows,
        'number-columns-spanned': width,
      } = cell.attributes;
      const content = this.contentOf(cell, cell.attributes['style-name'] ?? rowStyle ?? columns[column - 1]?.style);
      const extent = { rows: timesRepeated(rows), columns: timesRepeated(width) };
      if (rows || width) sheet.merges.set(`${progress.rows + 1} ${column}`, extent);
      // A colour that runs to the sheet's edge is noted once.
      const [down, across] = content.text ? [repeatCount(rowsRepeated), repeatCount(repeated)] : [1, 1];
      for (let copy = 0; copy < down * across; copy++) {
        const place = column + (copy % across);
        if (!isHidden && !columns[place - 1]?.isHidden) sheet.add(progress.rows + 1 + Math.floor(copy / across), place, content);
        else if (content.text) sheet.hiddenText.push(content.text);
      }
      column += timesRepeated(repeated);
    }
    progress.rows += timesRepeated(rowsRepeated);
  }

  private contentOf(cell: XmlElement, style: string | undefined): CellContent {
    const { styles } = this.file;
    const { formula, 'date-value': date, 'value-type': type, 'number-columns-repeated': repeated } = cell.attributes;
    if (cell.name !== 'table-cell') return { text: '' };
    if (cell.children.length === 0) {
      const fill = styles.fillOf(style);
      const value = date ?? cell.attributes.value ?? cell.attributes['string-value'] ?? '';
      return { text: value, traces: formula && !type ? [UNREAD] : placedTraces(fillTraces(fill), repeated ?? 1) };
    }
    const content = contentOfBlocks(this.body.flow.cell(() => this.body.writeContent(cell, styles.named(style))));
    return date && NUMERIC_DATE.test(content.text) ? { ...content, text: date.slice(0, 10) } : content;
  }

  private endSheet(): void {
    if (!this.current) return;
    const { body, file } = this;
    const { sheet, attributes, shapes } = this.current;
    const floating = body.flow.cell(() => {
      for (const shape of shapes) body.writeContent(shape);
    });
    sheet.textBoxes.push(...floating);
    writeSheet(body.flow.writer, sheet, attributes.name ?? '', file.styles.hidesPage(attributes['style-name']));
  }
}
