import { type Extraction, type ReadOptions, UNREAD } from '../../model/blocks.js';
import { messageOf, UnreadableFile } from '../../model/errors.js';
import { addTraces } from '../markup/textless.js';
import { isCompoundFile, picturesOnly } from './archive.js';
import { formValue, pictureTrace } from './doc/data.js';
import { type CharacterFormat, Formats } from './doc/formats.js';
import { listsOf } from './doc/lists.js';
import { DocStreams, damagedDoc, stretchesIn } from './doc/streams.js';
import { DocText } from './doc/text.js';
import { Flow } from './flow.js';
import type { WordList } from './list-counter.js';
import { roleOf } from './paragraph-format.js';
import { ParagraphStream } from './paragraph-stream.js';
import { isRtf } from './rtf/groups.js';
import { FieldedRuns } from './word-fields.js';

/** The parts of the text in their order. The header gives the length of each. */
const STORIES = ['body', 'footnotes', 'headers', 'macros', 'comments', 'endnotes', 'textBoxes'] as const;
const STORY_LENGTHS = 0x4c;

const [PICTURE, CELL_END, FLOATING_DRAWING, FIELD_BEGIN, FIELD_RESULT, FIELD_END] = '\x01\x07\x08\x13\x14\x15';
/** The other control characters are marks of notes and comments, and optional hyphens. */
const CHARACTERS = new Map(Object.entries({ '\t': '\t', '\v': '\n', '\x0e': ' ', '\x1e': '-' }));
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the format's markup
const [CONTROL_CHARACTER, PARAGRAPH_END] = [/([\x00-\x1f])/, /[\r\x07\f]/g];

/** Word opens any of these under the name .doc, and so programs write them: Confluence's "Export to Word" is a MIME page. */
export async function readDoc(bytes: Buffer, options?: ReadOptions): Promise<Extraction> {
  if (isCompoundFile(bytes)) return readBinaryDoc(bytes);
  const head = bytes.toString('latin1', 0, 2048).replaceAll('\0', '');
  if (isRtf(bytes)) return (await import('./rtf.js')).readRtf(bytes, options);
  if (head.startsWith('PK')) return (await import('./docx.js')).readDocx(bytes);
  if (/^MIME-Version:/im.test(head)) return (await import('../mail/eml.js')).readMimePage(bytes, options);
  if (/<(?:html|body)\b/i.test(head)) return (await import('../markup/html.js')).readHtml(bytes, options);
  throw damagedDoc('it starts as no Word document does');
}

function readBinaryDoc(bytes: Buffer): Extraction {
  try {
    return new DocReader(new DocStreams(bytes)).read();
  } catch (error) {
    // Damage shows as an offset that leads out of its stream.
    throw error instanceof UnreadableFile ? error : damagedDoc(messageOf(error));
  }
}

class DocReader {
  private readonly flow = new Flow();
  private readonly text: DocText;
  private readonly formats: Formats;
  private readonly lists: Map<string, WordList>;
  private hasPictures = false;

  constructor(private readonly streams: DocStreams) {
    this.text = new DocText(streams);
    this.formats = new Formats(streams);
    this.lists = listsOf(streams, this.formats);
  }

  read(): Extraction {
    const { flow, streams } = this;
    const starts = [0];
    for (const index of STORIES.keys()) starts.push(starts[index] + streams.main.readUInt32LE(STORY_LENGTHS + 4 * index));
    const write = (story: (typeof STORIES)[number]): void => {
      const index = STORIES.indexOf(story);
      this.writeStory(starts[index], starts[index + 1], story === 'body' ? this.footnotes(starts[1]) : []);
    };
    write('body');
    flow.writeNotes();
    write('endnotes');
    write('textBoxes');
    flow.writer.removals.addBlocks(
      'header',
      flow.cell(() => write('headers')),
    );
    const extraction = flow.writer.finish();
    if (extraction.blocks.length === 0 && this.hasPictures) throw picturesOnly();
    if (this.text.isPatched) for (const block of extraction.blocks) addTraces(block, [UNREAD]);
    return extraction;
  }

  /** Last first, each with the place of its mark in the body. */
  private footnotes(storyStart: number): Footnote[] {
    const texts = stretchesIn(this.streams.table('PlcffndTxt'), 0);
    const marks = stretchesIn(this.streams.table('PlcffndRef'), 2).slice(0, texts.length);
    return marks
      .map(({ start: mark }, index) => ({ mark, start: storyStart + texts[index].start, end: storyStart + texts[index].end }))
      .reverse();
  }

  private writeStory(start: number, end: number, footnotes: Footnote[] = []): void {
    const { text } = this.text;
    const stream = new ParagraphStream(this.flow);
    const runs = new FieldedRuns();
    for (let from = start; from < end; ) {
      PARAGRAPH_END.lastIndex = from;
      const mark = Math.min(PARAGRAPH_END.exec(text)?.index ?? end, end - 1);
      const { paragraph, run } = this.formats.ofParagraph(this.text.paragraphAt(mark));
      const { isDeleted } = this.readRuns(from, mark + 1, run, runs);
      // A drop cap runs on into the next paragraph, and so does a paragraph whose end is deleted.
      const runsOn = (paragraph.isDropCap || isDeleted) && text[mark] !== CELL_END && mark < end - 1;
      if (paragraph.endsRow) stream.endRow(paragraph.row ?? { cells: [], isHeader: false });
      else if (!runsOn) {
        const role = roleOf(paragraph, (id, depth) => this.lists.get(id)?.nextMark(depth));
        stream.paragraph(runs.take(), role, paragraph.isInTable ?? false);
        if (text[mark] === CELL_END) stream.endCell();
      }
      from = mark + 1;
      while ((footnotes.at(-1)?.mark ?? end) < from) {
        const [note] = footnotes.splice(-1);
        if (!this.formats.ofCharacters(this.text.runAt(note.mark).properties, {}).isDeleted)
          this.flow.deferNote(() => this.writeStory(note.start, note.end));
      }
    }
    stream.endTable();
  }

  /** Returns the format of the last. */
  private readRuns(start: number, end: number, inherited: CharacterFormat, runs: FieldedRuns): CharacterFormat {
    let format = inherited;
    for (let from = start; from < end; ) {
      const run = this.text.runAt(from);
      const to = Math.min(run.end, end);
      format = this.formats.ofCharacters(run.properties, inherited);
      this.text.text
        .slice(from, to)
        .split(CONTROL_CHARACTER)
        .forEach((part, index) => {
          if (index % 2 === 1) this.readControl(part, format, runs);
          else if (format.isDeleted) return;
          else if (format.symbol) runs.add(format.symbol.character.repeat(part.length), { ...format, font: format.symbol.font });
          else runs.add(part, format);
        });
      from = to;
    }
    return format;
  }

  private readControl(character: string, format: CharacterFormat, runs: FieldedRuns): void {
    const { data } = this.streams;
    if (character === FIELD_BEGIN) runs.beginField();
    else if (character === FIELD_RESULT) runs.beginResult();
    else if (character === FIELD_END) runs.endField(format);
    else if (format.isDeleted) return;
    else if (character === PICTURE && format.isFormData) {
      if (/^\s*FORM/.test(runs.instruction)) runs.setFieldValue(formValue(data, format.dataOffset ?? 0));
    } else if (character === PICTURE || character === FLOATING_DRAWING) {
      const isAtHand = character === PICTURE && !format.isEmbeddedFile;
      runs.insert({ trace: pictureTrace(data, isAtHand ? format.dataOffset : undefined) }, format);
      this.hasPictures = true;
    } else runs.add(CHARACTERS.get(character) ?? '', format);
  }
}

interface Footnote {
  mark: number;
  start: number;
  end: number;
}
