import { type Extraction, type ReadOptions, UNREAD } from '../../model/blocks.js';
import { isSymbolFont, signOfBullet } from '../signs/symbol-fonts.js';
import { traceOf } from '../traces.js';
import { picturesOnly } from './archive.js';
import { Flow } from './flow.js';
import type { ItemMark } from './list-counter.js';
import { formatOfName, type ParagraphFormat, roleOf } from './paragraph-format.js';
import { type CellLayout, ParagraphStream, type RowLayout } from './paragraph-stream.js';
import { documentProperties } from './properties.js';
import { Characters, type Typeface } from './rtf/characters.js';
import {
  bytesIn,
  type ControlWord,
  type Group,
  groupsBelow,
  groupsIn,
  isGroup,
  isWord,
  parseGroups,
  valueIn,
} from './rtf/groups.js';
import { markFonts } from './rtf/lists.js';
import { equationOf, formValue, pictureOf } from './rtf/objects.js';
import { CODE_STYLE, type RunFormat } from './runs.js';
import { FieldedRuns } from './word-fields.js';

/** What holds within a group, and ends with it. */
interface State {
  typeface: Typeface;
  run: RunFormat;
  isDeleted?: boolean;
  paragraph: ParagraphFormat & { isInTable?: boolean };
}

interface TypedMark {
  text: string;
  font?: number;
}

/** Definitions, index entries, and stand-ins for readers that lack a feature. */
const UNSEEN =
  /^(?:fonttbl|colortbl|stylesheet|info|listtable|listoverridetable|revtbl|xe|tc|tcn|nonshppict|nonesttables|pn|annotation|a?ftn(?:sepc?|cn))$/;
/** The optional groups whose content is read like any other. */
const SEEN_OPTIONAL = /^(?:shppict|ud|cs)$/;
const SYMBOL_FONT_CODE = /[\uf020-\uf0ff]/;
const PROPERTY_NAMES = new Map(Object.entries({ author: 'creator' }));

export function readRtf(bytes: Buffer, options?: ReadOptions): Extraction {
  return new RtfReader(parseGroups(bytes), options?.encoding).read();
}

class RtfReader {
  private readonly flow = new Flow();
  private readonly characters: Characters;
  /** By their control word and number: "s1", "cs15". */
  private readonly styleNames = new Map<string, string>();
  private readonly colours: string[];
  private readonly markFonts: ReturnType<typeof markFonts>;
  private story = new Story(this.flow);
  private hasPictures = false;

  constructor(
    private readonly root: Group,
    codePage: string | undefined,
  ) {
    this.characters = new Characters(root, codePage);
    this.markFonts = markFonts(root);
    this.colours = coloursOf(groupsIn(root, 'colortbl')[0]);
    for (const style of groupsIn(groupsIn(root, 'stylesheet')[0])) {
      const kind = style.isOptional ? 'cs' : 's';
      this.styleNames.set(
        `${kind}${valueIn(style, kind) ?? 0}`,
        bytesIn(style)
          .replace(/[,;].*/s, '')
          .trim(),
      );
    }
  }

  read(): Extraction {
    this.writeStory(this.root, { fallbackLength: 1 });
    this.flow.writeNotes();
    const children = groupsIn(groupsIn(this.root, 'info')[0]).map((property) => ({
      name: PROPERTY_NAMES.get(property.name ?? '') ?? property.name ?? '',
      attributes: {},
      children: [this.characters.textOf(property)],
    }));
    const extraction = this.flow.writer.finish(documentProperties({ name: 'info', attributes: {}, children }));
    if (extraction.blocks.length === 0 && this.hasPictures) throw picturesOnly();
    return extraction;
  }

  /** The body, a footnote, a text box or a header. */
  private writeStory(group: Group, typeface: Typeface): void {
    const outer = this.story;
    this.story = new Story(this.flow);
    const state: State = { typeface: { ...typeface }, run: {}, paragraph: {} };
    this.readNodes(group, state);
    this.endParagraph(state);
    this.story.stream.endTable();
    this.writeTextBoxes();
    this.story = outer;
  }

  private readNodes(group: Group, state: State): void {
    for (const node of group.nodes) {
      const text = this.characters.read(node, state.typeface);
      if (isGroup(node)) this.readGroup(node, { ...state, typeface: { ...state.typeface } });
      else if (text !== undefined) this.addText(text, state, typeof node === 'string');
      else if (isWord(node)) this.readWord(node, state);
    }
    this.characters.endGroup();
  }

  private addText(text: string, { run, typeface, isDeleted }: State, isInBytes: boolean): void {
    // A character that is given as Unicode is already the one that is seen, unless it is a symbol font's own.
    const font = isInBytes || SYMBOL_FONT_CODE.test(text) ? this.characters.fontName(typeface) : undefined;
    if (!isDeleted) this.story.runs.add(text, { ...run, font });
  }

  private readGroup(group: Group, state: State): void {
    const { characters, flow, story } = this;
    const { name = '' } = group;
    const furniture = /^(header|footer)[lrf]?$/.exec(name)?.[1] as 'header' | 'footer' | undefined;
    if (furniture)
      flow.writer.removals.addBlocks(
        furniture,
        flow.cell(() => this.writeStory(group, state.typeface)),
      );
    else if (name === 'footnote') {
      if (!state.isDeleted && !state.run.isHidden) story.notes.push(() => this.writeStory(group, state.typeface));
    } else if (name === 'listtext' || name === 'pntext') this.readMark(group, state.typeface);
    else if (name === 'field') this.readField(group, state);
    else if (name === 'pict' || name === 'shp' || name === 'shpgrp' || name === 'do') this.readDrawing(group, state);
    else if (name === 'object') this.readObject(group, state);
    else if (name === 'mmath') story.runs.insert(equationOf(group, characters, state.typeface), state.run);
    else if (name === 'upr') for (const unicode of groupsIn(group, 'ud')) this.readNodes(unicode, state);
    else if (group.isOptional ? SEEN_OPTIONAL.test(name) : !UNSEEN.test(name)) this.readNodes(group, state);
  }

  private readMark(group: Group, typeface: Typeface): void {
    const text = this.characters.textOf(group, typeface).trim();
    this.story.mark = text ? { text, font: typeface.font } : undefined;
  }

  private itemMark({ text, font }: TypedMark, { listId = '', listDepth = 0 }: ParagraphFormat): ItemMark {
    const fontName = this.characters.fontName({ font: font ?? this.markFonts.get(listId)?.[listDepth] });
    const isNumber = /\d|^\(?\p{L}+[.)]$/u.test(text);
    const isUnknown = SYMBOL_FONT_CODE.test(text) && !isSymbolFont(fontName);
    const bullet = isUnknown ? { trace: traceOf('bullet', text) } : { sign: signOfBullet(fontName, text) };
    return { marker: isNumber ? text : undefined, bullet };
  }

  private readField(field: Group, state: State): void {
    const { runs } = this.story;
    const [form] = groupsBelow(field, 'formfield');
    runs.beginField();
    runs.instruct(this.characters.textOf(groupsIn(field, 'fldinst')[0], { ...state.typeface }));
    runs.setFieldValue(form && formValue(form, this.characters));
    runs.beginResult();
    for (const result of groupsIn(field, 'fldrslt')) this.readNodes(result, state);
    runs.endField(state.run);
  }

  private readDrawing(drawing: Group, state: State): void {
    if (state.isDeleted) return;
    const picture = pictureOf(drawing, this.characters);
    if (picture) this.story.runs.insert(picture, state.run);
    this.hasPictures ||= picture !== undefined;
    const boxes = groupsBelow(drawing, drawing.name === 'do' ? 'dptxbxtext' : 'shptxt');
    for (const box of boxes) this.story.textBoxes.push(() => this.writeStory(box, state.typeface));
  }

  /** An embedded file comes with a picture of itself. */
  private readObject(object: Group, state: State): void {
    const [result] = groupsIn(object, 'result');
    if (result) this.readNodes(result, state);
    else this.story.runs.insert({ trace: UNREAD }, state.run);
  }

  private readWord(node: ControlWord, state: State): void {
    const { word, value = 1 } = node;
    const { story } = this;
    if (word === 'par' || word === 'sect' || word === 'nestcell') {
      if (!state.isDeleted && !state.paragraph.isDropCap) this.endParagraph(state);
    } else if (word === 'cell') {
      this.endParagraph({ ...state, paragraph: { ...state.paragraph, isInTable: true } });
      story.stream.endCell();
    } else if (word === 'row') story.stream.endRow(story.row);
    else if (word === 'plain') Object.assign(state, { run: {}, isDeleted: false });
    else if (word === 'deleted') state.isDeleted = value !== 0;
    else if (word === 'pard') state.paragraph = {};
    else if (word === 's') state.paragraph = { ...state.paragraph, ...formatOfName(this.styleNames.get(`s${value}`) ?? '') };
    else if (word === 'cs') state.run = { ...state.run, isCode: CODE_STYLE.test(this.styleNames.get(`cs${value}`) ?? '') };
    else if (word === 'clcbpat') story.cell.fill = this.colours[value];
    else if (RUN_WORDS.has(word)) state.run = { ...state.run, ...RUN_WORDS.get(word)?.(value) };
    else if (PARAGRAPH_WORDS.has(word)) state.paragraph = { ...state.paragraph, ...PARAGRAPH_WORDS.get(word)?.(value) };
    else story.readTableWord(word, value);
  }

  private endParagraph({ paragraph }: State): void {
    const { story } = this;
    const mark = story.mark && this.itemMark(story.mark, paragraph);
    story.mark = undefined;
    const role = roleOf({ ...paragraph, listId: mark ? 'marked' : (paragraph.listId ?? '0') }, () => mark);
    story.stream.paragraph(story.runs.take(), role, paragraph.isInTable ?? false);
    for (const write of story.notes.splice(0)) this.flow.deferNote(write);
    if (!paragraph.isInTable) this.writeTextBoxes();
  }

  private writeTextBoxes(): void {
    for (const write of this.story.textBoxes.splice(0)) write();
  }
}

const RUN_WORDS = new Map<string, (value: number) => RunFormat>([
  ['v', (value) => ({ isHidden: value !== 0 })],
  ['strike', (value) => ({ isStruck: value !== 0 })],
  ['striked', (value) => ({ isStruck: value !== 0 })],
  ['super', (value) => ({ position: value ? 'raised' : 'baseline' })],
  ['sub', (value) => ({ position: value ? 'lowered' : 'baseline' })],
  ['up', (shift) => ({ shift })],
  ['dn', (drop) => ({ shift: -drop })],
  ['nosupersub', () => ({ position: 'baseline' })],
]);

const PARAGRAPH_WORDS = new Map<string, (value: number) => State['paragraph']>([
  ['intbl', () => ({ isInTable: true })],
  ['itap', (depth) => ({ isInTable: depth > 0 })],
  ['outlinelevel', (outlineLevel) => ({ outlineLevel })],
  ['ls', (id) => ({ listId: String(id) })],
  ['ilvl', (listDepth) => ({ listDepth })],
  ['dropcapli', (lines) => ({ isDropCap: lines > 0 })],
]);

/** By number. The first is "automatic", and has none. */
function coloursOf(table: Group | undefined): string[] {
  const channels = table?.nodes.map((node) => (isWord(node) ? (node.value?.toString(16).padStart(2, '0') ?? '') : node));
  return (
    channels
      ?.filter((part) => typeof part === 'string')
      .join('')
      .split(';')
      .map((colour) => colour.slice(0, 6)) ?? []
  );
}

/** One run of paragraphs, with what waits for the end of the current one. */
class Story {
  readonly runs = new FieldedRuns();
  readonly stream: ParagraphStream;
  readonly notes: (() => void)[] = [];
  readonly textBoxes: (() => void)[] = [];
  /** The number or bullet of the current paragraph. */
  mark?: TypedMark;
  row: RowLayout = { cells: [], isHeader: false };
  /** The cell that is being defined. */
  cell: Omit<CellLayout, 'edge'> = {};

  constructor(flow: Flow) {
    this.stream = new ParagraphStream(flow);
  }

  readTableWord(word: string, value: number): void {
    if (word === 'trowd') this.row = { cells: [], isHeader: false };
    else if (word === 'trhdr') this.row.isHeader = true;
    else if (word === 'clvmrg') this.cell.continuesAbove = true;
    else if (word === 'clmrg') this.cell.continuesLeft = true;
    else if (word === 'cellx') {
      this.row.cells.push({ ...this.cell, edge: value });
      this.cell = {};
    }
  }
}
