import { Chalk, type ChalkInstance } from 'chalk';
import type { Span } from '../../model/blocks.js';
import type { Piece } from '../marked-text.js';
import type { TerminalOptions } from '../options.js';
import { plainText, printable, withoutLogCommands } from '../terminal-text.js';
import { clip, columnsOf, lineSpans } from './columns.js';

const DEFAULT_WIDTH = 100;
const NARROWEST = 30;

type Style = (text: string) => string;
const unstyled: Style = (text) => text;

/** Lays text out in lines that fit. All that passes through it is made safe for a terminal and a CI log. */
export class Screen {
  readonly width: number;
  readonly paint: ChalkInstance;

  /** `folder` has been named once, and is left off the documents' names. */
  constructor(
    { width = DEFAULT_WIDTH, color = false }: TerminalOptions,
    readonly folder = '',
  ) {
    this.width = Math.max(width, NARROWEST);
    this.paint = new Chalk({ level: color ? 1 : 0 });
  }

  /** Lines after the first hang by `hang` more columns. */
  paragraph(text: string, indent = 0, style: Style = unstyled, hang = 0): string[] {
    const safe = plainText(text);
    const isOneLine = indent + columnsOf(safe) <= this.width;
    return Array.from(lineSpans(safe, this.width - indent - (isOneLine ? 0 : hang)), ([start, end], index) => {
      const margin = ' '.repeat(index === 0 ? indent : indent + hang);
      return margin + style(withoutLogCommands(safe.slice(start, end)));
    });
  }

  /** One line, cut to fit. */
  line(text: string, indent = 0, style: Style = unstyled): string {
    return ' '.repeat(indent) + style(clip(plainText(text), this.width - indent));
  }

  title(text: string): string[] {
    return ['', ...this.paragraph(text, 0, this.paint.bold)];
  }

  /** A sentence that ends in a command, which stays on one line so that it can be copied. */
  advice(sentence: string, command: string, indent = 0): string[] {
    const lines = this.paragraph(sentence, indent, this.paint.dim);
    const last = lines.length - 1;
    const safe = plainText(command);
    const fits = columnsOf(lines[last]) + 1 + columnsOf(safe) <= this.width;
    return fits
      ? lines.with(last, `${lines[last]} ${this.paint.cyan(safe)}`)
      : [...lines, ...this.paragraph(command, indent + 2, this.paint.cyan)];
  }

  /** The changed words take `style` on a terminal, and get carets beneath them in a log. */
  *marked(pieces: Piece[], indent: number, style: Style): Iterable<string> {
    const { text, spans } = joinPieces(pieces);
    const margin = ' '.repeat(indent);
    let next = 0;
    for (const [start, end] of lineSpans(text, this.width - indent)) {
      const line = withoutLogCommands(text.slice(start, end));
      let shown = '';
      let carets = '';
      let position = 0;
      for (; next < spans.length && spans[next][0] < end; next++) {
        const before = line.slice(position, Math.max(spans[next][0] - start, position));
        const changed = line.slice(position + before.length, Math.max(spans[next][1] - start, 0));
        shown += before + style(changed);
        carets += ' '.repeat(columnsOf(before)) + '^'.repeat(columnsOf(changed));
        position += before.length + changed.length;
        if (spans[next][1] > end) break;
      }
      yield margin + shown + line.slice(position);
      if (this.paint.level === 0 && carets.includes('^')) yield margin + carets;
    }
  }
}

function joinPieces(pieces: Piece[]): { text: string; spans: Span[] } {
  let text = '';
  const spans: Span[] = [];
  for (const piece of pieces) {
    const start = text.length;
    text += printable(piece.text);
    if (piece.changed) spans.push([start, text.length]);
  }
  return { text: withoutLogCommands(text), spans };
}

export function* withLineEnds(lines: Iterable<string>): Iterable<string> {
  for (const line of lines) yield `${line}\n`;
}
