import { readTex } from '../math/tex.js';
import { signOfIcon } from '../signs/icons.js';
import { linkedPicture, traceOf } from '../traces.js';
import type { BlockWriter } from './block-writer.js';
import { startsStatement } from './line-shapes.js';

/** What a piece of inline markup shows. `markup` is text that may hold more markup. */
export interface Shown {
  as: 'text' | 'markup' | 'code' | 'superscript' | 'subscript' | 'lineBreak' | 'struck' | 'tex' | 'image' | 'icon';
  text: string;
  /** An image's words for those who can't see it. */
  label?: string;
}

/** A pattern has no flags or back-references, and gives up at the next delimiter so that reading stays linear. */
export type InlineRule = [pattern: RegExp, show: (groups: string[], line: number) => Shown];

export const NOTHING: Shown = { as: 'text', text: '' };
const DEEPEST_MARKUP = 4;

/** Takes the inline markup out of reStructuredText or AsciiDoc, by a table of rules of which the first to match wins. */
export class InlineMarkup {
  private readonly pattern: RegExp;
  /** Each rule's group in the joint pattern. */
  private readonly firstGroups: number[] = [];

  constructor(
    private readonly writer: BlockWriter,
    private readonly rules: InlineRule[],
  ) {
    this.pattern = new RegExp(rules.map(([pattern]) => `(${pattern.source})`).join('|'), 'g');
    let group = 1;
    for (const [pattern] of rules) {
      this.firstGroups.push(group);
      group += new RegExp(`${pattern.source}|`).exec('')?.length ?? 1;
    }
  }

  /** Writes a paragraph's lines, as several blocks where some are plainly statements of their own. */
  writeParagraph(lines: string[], firstLine: number): void {
    let start = 0;
    for (let end = 1; end <= lines.length; end++) {
      if (end < lines.length && !startsStatement(lines[end - 1].trim(), lines[end].trim())) continue;
      this.write(lines.slice(start, end).join('\n'), firstLine + start);
      this.writer.end();
      start = end;
    }
  }

  write(source: string, firstLine: number, depth = 0): void {
    let line = firstLine;
    let done = 0;
    for (const match of depth < DEEPEST_MARKUP ? source.matchAll(this.pattern) : []) {
      const before = source.slice(done, match.index);
      this.writer.text(before, line);
      line += countNewlines(before);
      const rule = this.firstGroups.findIndex((group) => match[group] !== undefined);
      const { as, text, label } = this.rules[rule][1](match.slice(this.firstGroups[rule] + 1), line);
      if (as === 'markup') this.write(text, line, depth + 1);
      else if (as === 'tex') this.writer.equation(readTex(text), line);
      else if (as === 'image') this.writer.picture({ trace: linkedPicture(text), sign: signOfIcon([text]), label }, line);
      else if (as === 'icon')
        this.writer.picture({ trace: traceOf('icon', text), sign: signOfIcon([text.split(/[;,[]/)[0]]) }, line);
      else this.writer[as](text, line);
      line += countNewlines(match[0]);
      done = match.index + match[0].length;
    }
    this.writer.text(source.slice(done), line);
  }
}

export const showAs =
  (as: Shown['as']) =>
  ([text]: string[]): Shown => ({ as, text });

function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
