import Papa from 'papaparse';
import { readTex } from '../../math/tex.js';
import { signOfIcon } from '../../signs/icons.js';
import { linkedPicture, traceOf } from '../../traces.js';
import type { BlockWriter } from '../block-writer.js';
import { Source } from '../source.js';
import { Table } from '../table.js';

export interface Directive {
  name: string;
  /** What follows "::", with its continuation lines. */
  argument: Source;
  options: Map<string, string>;
  content: Source;
}

const LISTINGS = /^(?:code|code-block|parsed-literal|sourcecode|doctest|testcode|testoutput|productionlist|ipython)$/;
const UNSEEN =
  /^(?:index|meta|highlight|role|default-\w+|currentmodule|\w+author|sectnum|tabularcolumns|test(?:setup|cleanup)|program|title|target-notes)$/;
/** What these show is drawn, or comes from another file. */
const NOT_AT_HAND = /^(?:include|literalinclude|raw|graphviz|mermaid|uml|auto\w+)$/;
/** Their argument is a file, a condition or a style, and only their content is text. */
const WRAPPERS = /^(?:module|only|ifconfig|container|class|rst-class|cssclass|grid|tab-set)$/;
const CONDITIONS = /^(?:only|ifconfig)$/;
const SIGNATURES =
  /(?:^|:)(?:function|(?:class|static)?method|attribute|data|exception|decorator|(?:cmd)?option|envvar|macro|member|type|var)$|:class$/;
const VERSION_NOTES = new Map([
  ['versionadded', 'New in version'],
  ['versionchanged', 'Changed in version'],
  ['deprecated', 'Deprecated since version'],
]);
const OPTION = /^:([\w-]+):(?: +(.*))?$/;

/** `body` starts with the text after "::". */
export function parseDirective(name: string, body: Source): Directive {
  const headEnd = body.endOfParagraph(1);
  const head = body.lines.slice(0, headEnd);
  const firstOption = head.findIndex((line, index) => index > 0 && OPTION.test(line));
  const options = head.slice(firstOption < 0 ? headEnd : firstOption).map((line) => OPTION.exec(line));
  return {
    name: name.toLowerCase(),
    argument: new Source(head.slice(0, firstOption < 0 ? headEnd : firstOption), body.firstLine),
    options: new Map(options.filter((match) => match !== null).map(([, key, value = '']) => [key, value])),
    content: new Source(body.lines.slice(headEnd), body.firstLine + headEnd),
  };
}

export function writeDirective(writer: BlockWriter, directive: Directive, writeBody: (body: Source) => void): void {
  const { name, argument, options, content } = directive;
  if (UNSEEN.test(name)) return;
  const source = (): string => [...argument.lines, ...content.lines].join('\n').trim();
  if (name === 'image' || name === 'figure') {
    writer.picture({ trace: linkedPicture(argument.at(0)), sign: signOfIcon([argument.at(0)]), label: options.get('alt') });
    writer.end();
    writeBody(content);
  } else if (NOT_AT_HAND.test(name)) {
    writer.trace(traceOf(name, `${source()} ${[...options]}`));
    writer.end();
  } else if (name === 'math') {
    writer.equation(readTex(source()), argument.firstLine);
    writer.end();
  } else if (name === 'toctree' || name === 'contents') writer.removals.add('contents', content.lines.join(' '));
  else if (LISTINGS.test(name)) {
    const parts = !argument.at(0) ? [argument, content] : [content];
    for (const { lines, firstLine } of parts) {
      writer.codeBlock((name === 'parsed-literal' ? lines.map(withoutEmphasis) : lines).join('\n'), firstLine);
    }
  } else {
    const leave = CONDITIONS.test(name) ? writer.surround(traceOf(name, argument.lines.join(' '))) : undefined;
    writeArgument(writer, directive, writeBody);
    if (name === 'list-table') writeTable(writer, directive, listRows(content), writeBody);
    else if (name === 'csv-table') writeTable(writer, directive, csvRows(directive), writeBody);
    else writeBody(content);
    writer.start();
    leave?.();
  }
}

/** An unknown directive is most likely an admonition, so its argument is text. */
function writeArgument(writer: BlockWriter, { name, argument }: Directive, writeBody: (body: Source) => void): void {
  const [first, ...rest] = argument.lines;
  const versionNote = VERSION_NOTES.get(name);
  if (SIGNATURES.test(name) || (name === 'class' && /^[A-Z]|\(/.test(first))) {
    writer.start({ kind: 'item', level: 1 });
    writer.code(argument.lines.join('\n'), argument.firstLine);
    writer.start({ kind: 'item', level: 2 });
  } else if (versionNote) {
    writeBody(new Source([`${versionNote} ${first}${rest.length > 0 ? ':' : '.'}`, ...rest], argument.firstLine));
  } else if (!WRAPPERS.test(name)) writeBody(argument);
}

function withoutEmphasis(line: string): string {
  return line.replace(/\\(.)|\*{1,2}([^*\s][^*]{0,200})\*{1,2}/g, '$1$2');
}

function writeTable(writer: BlockWriter, { options }: Directive, rows: Source[][], writeBody: (body: Source) => void): void {
  const table = new Table(writer);
  const headerRows = Number(options.get('header-rows') ?? 0) + (options.has('header') ? 1 : 0);
  rows.forEach((row, index) => {
    const cells = row.map((cell) => ({ blocks: writer.capture(() => writeBody(cell)) }));
    table.addRow(cells, headerRows > 0 ? index < headerRows : undefined);
  });
}

function listRows(content: Source): Source[][] {
  const itemsOf = (list: Source): Source[] => {
    const starts = list.lines.flatMap((line, index) => (line && line[0] !== ' ' ? [index] : []));
    const markLength = (start: number): number => /^(?:[-*+] *)?/.exec(list.at(start))?.[0].length ?? 0;
    return starts.map((start, item) => list.hanging(start, markLength(start), starts[item + 1] ?? list.lines.length));
  };
  return itemsOf(content).map(itemsOf);
}

function csvRows({ options, content, argument }: Directive): Source[][] {
  const rowsOf = (text: string, firstLine: number): Source[][] => {
    let line = firstLine;
    const { data } = Papa.parse<string[]>(text.replace(/, +"/g, ',"'), { delimiter: options.get('delim') ?? ',', newline: '\n' });
    return data.flatMap((cells) => {
      const row = cells.map((cell) => new Source([cell.replaceAll('\n', ' ').trim()], line));
      line += cells.join('').split('\n').length;
      return cells.some(Boolean) ? [row] : [];
    });
  };
  return [...rowsOf(options.get('header') ?? '', argument.firstLine), ...rowsOf(content.lines.join('\n'), content.firstLine)];
}
