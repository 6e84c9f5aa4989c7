import type { BlockWriter, Picture } from '../markup/block-writer.js';
import type { Equation } from '../math/notation.js';
import { asShownIn } from '../signs/symbol-fonts.js';

/** The character formats that change what a stretch of text says. */
export interface RunFormat {
  isHidden?: boolean;
  isStruck?: boolean;
  isCode?: boolean;
  position?: 'raised' | 'lowered' | 'baseline';
  /** How far it was moved up by hand, in half points. */
  shift?: number;
  font?: string;
}

interface Run {
  text: string;
  format: RunFormat;
  /** What stands in the line in place of text. */
  object?: Picture | Equation;
}

export const CODE_STYLE =
  /(?:^|[\s_-])(?:code|verbatim|preformatted|source[\s_]text|teletype)(?:$|[\s_-](?:char|block|text|listing))/i;

const LEAST_SHIFT = 4;

const readsAlike = (a: RunFormat, b: RunFormat): boolean =>
  (a.position ?? 'baseline') === (b.position ?? 'baseline') &&
  (a.shift ?? 0) === (b.shift ?? 0) &&
  !a.isHidden === !b.isHidden &&
  !a.isStruck === !b.isStruck &&
  !a.isCode === !b.isCode;

/** Gathers a paragraph's runs. Editors cut runs anywhere, so neighbours of one format are joined before they are read. */
export class Runs {
  private runs: Run[] = [];

  add(typed: string, format: RunFormat): void {
    if (!typed) return;
    const text = format.font ? asShownIn(format.font, typed) : typed;
    const last = this.runs.at(-1);
    if (last && !last.object && readsAlike(last.format, format)) last.text += text;
    else this.runs.push({ text, format });
  }

  insert(object: Picture | Equation, format: RunFormat = {}): void {
    if (!format.isHidden) this.runs.push({ text: 'text' in object ? object.text : (object.sign ?? ''), format, object });
  }

  /** What a reader takes to hold, with "\n" for a line break. */
  get text(): string {
    return this.runs.map(({ text, format }) => (format.isHidden || format.isStruck ? '' : text)).join('');
  }

  get isEmpty(): boolean {
    return this.runs.length === 0;
  }

  writeTo(writer: BlockWriter): void {
    for (const [index, run] of this.runs.entries()) {
      const { text, format, object } = run;
      const position = shiftedPosition(run, this.runs[index - 1]) ?? format.position;
      if (format.isHidden) writer.removals.add('hidden', text);
      else if (object || format.isStruck) writeNonText(writer, run);
      else if (position === 'raised') writer.superscript(text);
      else if (position === 'lowered') writer.subscript(text);
      else if (format.isCode) writer.code(text);
      else writeLines(writer, text);
    }
  }

  /** For a caller that takes `text` as it is. */
  writeTracesTo(writer: BlockWriter): void {
    for (const { text, format, object } of this.runs) {
      if (format.isStruck) writer.struck(text);
      else if (object && 'trace' in object) writer.trace(object.trace);
    }
  }
}

/** Digits that were moved up or down from the word before them. Converters shift whole lines, which means nothing. */
function shiftedPosition({ text, format: { shift = 0 } }: Run, before: Run | undefined): RunFormat['position'] {
  if (shift === 0 || !before || /\s$/.test(before.text) || !/^[+−-]?\d{1,4}\s*$/.test(text)) return undefined;
  const rise = shift - (before.format.shift ?? 0);
  return Math.abs(rise) >= LEAST_SHIFT ? positionOf(rise) : undefined;
}

function writeNonText(writer: BlockWriter, { text, format, object }: Run): void {
  if (object && 'trace' in object) writer.picture(format.isStruck ? { trace: `${object.trace} struck` } : object);
  else if (object && !format.isStruck) writer.equation(object);
  else writer.struck(text);
}

export function writeLines(writer: BlockWriter, text: string): void {
  text.split('\n').forEach((line, index) => {
    if (index > 0) writer.lineBreak();
    writer.text(line);
  });
}

/** From a signed offset above the baseline. */
export function positionOf(offset: number): RunFormat['position'] {
  if (offset > 0) return 'raised';
  return offset < 0 ? 'lowered' : 'baseline';
}
