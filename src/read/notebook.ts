import type { Extraction, Metadata, ReadOptions } from '../model/blocks.js';
import { messageOf, UnreadableFile } from '../model/errors.js';
import { decodeText, tidied } from './markup/decode.js';
import { splitFrontMatter } from './markup/front-matter.js';
import { HtmlContent } from './markup/html/content.js';
import { tokenizeHtml } from './markup/html/tokens.js';
import { writeMarkdown } from './markup/markdown.js';
import { traceOf } from './traces.js';

type Json = Record<string, unknown>;

const objectOf = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});
const objectsIn = (value: unknown): Json[] => (Array.isArray(value) ? value.map(objectOf) : []);

/** A notebook gives a text whole, or as a list of its lines. */
function textOf(value: unknown): string {
  return tidied(Array.isArray(value) ? value.join('') : typeof value === 'string' ? value : '');
}

/** A Jupyter notebook: its text, its code, and what the code printed. */
export function readNotebook(bytes: Buffer, options?: ReadOptions): Extraction {
  const notebook = parseNotebook(decodeText(bytes, options?.encoding));
  // Before version 4 the cells stood in worksheets.
  const cells = [notebook, ...objectsIn(notebook.worksheets)].flatMap((sheet) => objectsIn(sheet.cells));
  let attachments: Json = {};
  const content = new HtmlContent('document', (address) => {
    const picture = attachments[address.replace(/^attachment:/, '')];
    return picture === undefined ? undefined : traceOf('picture', JSON.stringify(picture));
  });
  const { title } = objectOf(notebook.metadata);
  let metadata: Metadata = typeof title === 'string' ? { title } : {};
  for (const [index, cell] of cells.entries()) {
    let source = textOf(cell.source ?? cell.input);
    attachments = objectOf(cell.attachments);
    if (index === 0 && cell.cell_type !== 'code') {
      const front = splitFrontMatter(source);
      [metadata, source] = [{ ...metadata, ...front.metadata }, front.body];
    }
    if (cell.cell_type === 'code') content.writer.codeBlock(source);
    else
      writeMarkdown(
        content,
        cell.cell_type === 'heading' ? `${'#'.repeat(Math.min(Number(cell.level) || 1, 6))} ${source}` : source,
      );
    for (const output of objectsIn(cell.outputs)) writeOutput(content, output);
    content.endPage();
  }
  const extraction = content.finish(metadata);
  // A line of a cell is no line of the file.
  return { ...extraction, blocks: extraction.blocks.map(({ line: _line, breaks: _breaks, ...block }) => block) };
}

function parseNotebook(text: string): Json {
  let notebook: Json;
  try {
    notebook = objectOf(JSON.parse(text));
  } catch (error) {
    throw new UnreadableFile('corrupt', `is damaged, or no notebook (${messageOf(error).split('\n')[0]})`);
  }
  if (Array.isArray(notebook.cells ?? notebook.worksheets)) return notebook;
  throw new UnreadableFile('corrupt', 'is damaged, or no notebook (it has no cells)');
}

/** An output comes in several forms, of which a reader sees the richest. */
function writeOutput(content: HtmlContent, output: Json): void {
  const { 'text/markdown': markdown, 'text/html': html, 'text/plain': plain, ...drawn } = objectOf(output.data);
  const printed = output.text ?? plain ?? (output.ename && `${output.ename}: ${output.evalue}`);
  if (markdown !== undefined) writeMarkdown(content, textOf(markdown));
  else if (html !== undefined) tokenizeHtml(textOf(html), 1, content);
  else if (Object.keys(drawn).length > 0) content.picture({ trace: traceOf('output', JSON.stringify(drawn)) });
  else content.writer.codeBlock(textOf(printed));
  content.endPage();
}
