import { formatOfName, type ParagraphFormat } from '../paragraph-format.js';
import type { RowLayout } from '../paragraph-stream.js';
import { CODE_STYLE, type RunFormat } from '../runs.js';
import { type DocStreams, stringAt } from './streams.js';

export interface CharacterFormat extends RunFormat {
  isDeleted?: boolean;
  /** The character of a symbol font that is drawn in place of the text. */
  symbol?: { font?: string; character: string };
  /** Where its picture or form field is in the data stream. */
  dataOffset?: number;
  isFormData?: boolean;
  isEmbeddedFile?: boolean;
}

export interface DocParagraph extends ParagraphFormat {
  isInTable?: boolean;
  /** Set on the mark that ends a row. */
  row?: RowLayout;
  endsRow?: boolean;
}

interface Style {
  paragraph: DocParagraph;
  run: CharacterFormat;
}

/** The codes of the properties that are read, under their names in [MS-DOC]. */
const SPRM = {
  CFRMarkDel: 0x0800,
  CFData: 0x0806,
  CFOle2: 0x080a,
  CFStrike: 0x0837,
  CFVanish: 0x083c,
  CIss: 0x2a48,
  CFDStrike: 0x2a53,
  CHpsPos: 0x4845,
  CIstd: 0x4a30,
  CRgFtc0: 0x4a4f,
  CPicLocation: 0x6a03,
  CSymbol: 0x6a09,
  PFInTable: 0x2416,
  PFTtp: 0x2417,
  PIlvl: 0x260a,
  POutLvl: 0x2640,
  PDcs: 0x442c,
  PIlfo: 0x460b,
  PHugePapx: 0x6646,
  TTableHeader: 0x3404,
  TDefTable: 0xd608,
};
/** By the top three bits of a code. Where it is 0, the operand starts with its length. */
const OPERAND_SIZES = [1, 1, 2, 4, 2, 2, 0, 3];
const POSITIONS = ['baseline', 'raised', 'lowered'] as const;
const NO_STYLE: Style = { paragraph: {}, run: {} };
const LONGEST_CHAIN = 32;
const FONT_NAME_OFFSET = 40;
const PARAGRAPH_STYLE = 1;

function* propertiesIn(list: Buffer): Generator<[code: number, operand: Buffer]> {
  for (let at = 0; at + 2 < list.length; ) {
    const code = list.readUInt16LE(at);
    const size = code === SPRM.TDefTable ? list.readUInt16LE(at + 2) + 1 : OPERAND_SIZES[code >> 13] || list[at + 2] + 1;
    at += 2 + size;
    if (at <= list.length) yield [code, list.subarray(at - size, at)];
  }
}

/** A switch is off, on, as its style has it (0x80), or the opposite of that (0x81). */
const toggled = (operand: Buffer, inherited = false): boolean =>
  operand[0] & 0x80 ? inherited !== !!(operand[0] & 1) : operand[0] === 1;

/** Reads lists of properties, on top of the styles that they name. */
export class Formats {
  private readonly fonts: string[] = [];
  private readonly definitions: Buffer[] = [];
  private readonly styles = new Map<number, Style>();
  private readonly styleHeadSize: number;

  constructor(private readonly streams: DocStreams) {
    const fonts = streams.table('SttbfFfn');
    for (let at = 4; at < fonts.length; at += fonts[at] + 1) {
      this.fonts.push(fonts.toString('utf16le', at + FONT_NAME_OFFSET, at + fonts[at] + 1).split('\0')[0]);
    }
    const sheet = streams.table('Stshf');
    this.styleHeadSize = sheet.readUInt16LE(4);
    for (let at = 2 + sheet.readUInt16LE(0); at + 2 <= sheet.length; at += 2 + sheet.readUInt16LE(at)) {
      this.definitions.push(sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at)));
    }
  }

  /** `properties` start with the number of the paragraph's style. */
  ofParagraph(properties: Buffer): Style {
    if (properties.length < 2) return this.style(0);
    const { paragraph, run } = this.style(properties.readUInt16LE(0));
    return { paragraph: this.paragraphFormat(properties.subarray(2), paragraph), run };
  }

  ofCharacters(properties: Buffer, inherited: CharacterFormat, depth = 0): CharacterFormat {
    const format = { ...inherited };
    for (const [code, operand] of propertiesIn(properties)) {
      if (code === SPRM.CIstd) Object.assign(format, this.style(operand.readUInt16LE(), depth + 1).run);
      else if (code === SPRM.CFRMarkDel) format.isDeleted = toggled(operand);
      else if (code === SPRM.CFVanish) format.isHidden = toggled(operand, format.isHidden);
      else if (code === SPRM.CFStrike) format.isStruck = toggled(operand, format.isStruck);
      else if (code === SPRM.CFDStrike) format.isStruck ||= toggled(operand);
      else if (code === SPRM.CIss) format.position = POSITIONS[operand[0]];
      else if (code === SPRM.CHpsPos) format.shift = operand.readInt16LE();
      else if (code === SPRM.CRgFtc0) format.font = this.fonts[operand.readUInt16LE()];
      else if (code === SPRM.CPicLocation) format.dataOffset = operand.readUInt32LE();
      else if (code === SPRM.CFData) format.isFormData = toggled(operand);
      else if (code === SPRM.CFOle2) format.isEmbeddedFile = toggled(operand);
      else if (code === SPRM.CSymbol)
        format.symbol = { font: this.fonts[operand.readUInt16LE()], character: operand.toString('utf16le', 2) };
    }
    return format;
  }

  private paragraphFormat(properties: Buffer, inherited: DocParagraph, isFromData = false): DocParagraph {
    const format = { ...inherited };
    let isHeader = false;
    for (const [code, operand] of propertiesIn(properties)) {
      if (code === SPRM.PFInTable) format.isInTable = operand[0] === 1;
      else if (code === SPRM.PFTtp) format.endsRow = operand[0] === 1;
      else if (code === SPRM.PIlvl) format.listDepth = operand[0];
      else if (code === SPRM.PIlfo) format.listId = String(Math.abs(operand.readInt16LE()) % 0x7ff);
      else if (code === SPRM.POutLvl) format.outlineLevel = operand[0];
      else if (code === SPRM.PDcs) format.isDropCap = (operand[0] & 7) !== 0;
      else if (code === SPRM.TTableHeader) isHeader = operand[0] === 1;
      else if (code === SPRM.TDefTable) format.row = rowLayout(operand);
      else if (code === SPRM.PHugePapx && !isFromData) {
        const list = this.streams.data.subarray(operand.readUInt32LE());
        Object.assign(format, this.paragraphFormat(list.subarray(2, 2 + list.readUInt16LE(0)), format, true));
      }
    }
    if (format.row) format.row.isHeader ||= isHeader;
    return format;
  }

  private style(number: number, depth = 0): Style {
    const definition = this.definitions[number];
    if (!definition?.length || depth > LONGEST_CHAIN) return NO_STYLE;
    const known = this.styles.get(number);
    if (known) return known;
    const base = this.style(definition.readUInt16LE(2) >> 4, depth + 1);
    const { text, end } = stringAt(definition, this.styleHeadSize);
    const name = builtInName(definition.readUInt16LE(0) & 0xfff) ?? text;
    const lists: Buffer[] = [];
    for (let at = end + 2; at + 2 <= definition.length; at += 2 + definition.readUInt16LE(at) + (definition[at] % 2)) {
      lists.push(definition.subarray(at + 2, at + 2 + definition.readUInt16LE(at)));
    }
    const own = (definition[2] & 0xf) === PARAGRAPH_STYLE ? lists.shift()?.subarray(2) : undefined;
    const style = {
      paragraph: { ...this.paragraphFormat(own ?? Buffer.alloc(0), base.paragraph), ...formatOfName(name) },
      run: this.ofCharacters(lists[0] ?? Buffer.alloc(0), { ...base.run, ...(CODE_STYLE.test(name) && { isCode: true }) }, depth),
    };
    this.styles.set(number, style);
    return style;
  }
}

/** Built-in styles are named in the author's language, and numbered alike in all. */
function builtInName(id: number): string | undefined {
  if (id >= 1 && id <= 9) return `heading ${id}`;
  if (id >= 19 && id <= 27) return `toc ${id - 18}`;
  return id === 62 ? 'title' : undefined;
}

/** The operand holds its length, the number of cells, their edges, and 20 bytes for each. */
function rowLayout(operand: Buffer): RowLayout {
  const count = operand[2];
  const cells = Array.from({ length: count }, (_, index) => {
    const flags = operand[5 + 2 * count + 20 * index] ?? 0;
    return { edge: operand.readInt16LE(5 + 2 * index), continuesLeft: (flags & 3) > 1, continuesAbove: ((flags >> 5) & 3) === 1 };
  });
  return { cells, isHeader: false };
}
