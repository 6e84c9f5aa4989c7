import type { BlockWriter } from '../markup/block-writer.js';

/** The character formats that change what a stretch of text says. */
export interface RunFormat {
  isHidden?: boolean;
  isStruck?: boolean;
  isCode?: boolean;
  position?: 'raised' | 'lowered' | 'baseline';
}

export const CODE_STYLE =
  /(?:^|[\s_-])(?:code|verbatim|preformatted|source[\s_]text|teletype)(?:$|[\s_-](?:char|block|text|listing))/i;

/** Gathers a paragraph's runs. Editors cut runs anywhere, so neighbours of one format are joined before they are read. */
export class Runs {
  private runs: { text: string; format: RunFormat }[] = [];

  add(text: string, format: RunFormat): void {
    if (!text || format.isStruck) return;
    const last = this.runs.at(-1);
    const isAlike = last?.format.position === format.position && last?.format.isHidden === format.isHidden;
    if (last && isAlike && last.format.isCode === format.isCode) last.text += text;
    else this.runs.push({ text, format });
  }

  /** What a reader sees, with "\n" for a line break. */
  get text(): string {
    return this.runs.map((run) => (run.format.isHidden ? '' : run.text)).join('');
  }

  writeTo(writer: BlockWriter): void {
    for (const { text, format } of this.runs) {
      if (format.isHidden) writer.removals.add('hidden', text);
      else if (format.position === 'raised') writer.superscript(text);
      else if (format.position === 'lowered') writer.subscript(text);
      else if (format.isCode) writer.code(text);
      else writeLines(writer, text);
    }
  }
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
