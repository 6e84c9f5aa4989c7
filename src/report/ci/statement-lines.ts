import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Place, Side } from '../../model/findings.js';
import { decodeText } from '../../read/markup/decode.js';

const WORD = /[\p{L}\p{N}]+/gu;
const MOST_LINES = 40;
const CACHED_FILES = 200;

/** The lines of a statement in a hard-wrapped file. */
export interface StatementLines {
  first: number;
  /** The one with its first changed word. */
  value: number;
  last: number;
}

/** A source gives the line where its statement starts. This follows the statement's words through the file from there. */
export class LineFinder {
  private readonly files = new Map<string, string[]>();

  constructor(private readonly folder: string) {}

  find(side: Side, { document, text = side.text }: Place, first: number): StatementLines {
    const stretch = this.linesOf(document)
      .slice(first - 1, first - 1 + MOST_LINES)
      .join('\n');
    const lineAt = (position: number): number => first + stretch.slice(0, position).split('\n').length - 1;
    const valueStart = text === side.text ? (side.spans[0]?.[0] ?? -1) : text.indexOf(side.changed[0]);
    let position = 0;
    let value: number | undefined;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      // Markup may stand between the words, and may spell one of them otherwise.
      const found = stretch.indexOf(word, position);
      if (found < 0) continue;
      position = found + word.length;
      if (valueStart >= 0 && index + word.length > valueStart) value ??= found;
    }
    return { first, value: lineAt(value ?? 0), last: lineAt(position) };
  }

  private linesOf(document: string): string[] {
    if (this.files.size >= CACHED_FILES) this.files.clear();
    const lines = this.files.get(document) ?? this.read(document);
    this.files.set(document, lines);
    return lines;
  }

  private read(document: string): string[] {
    try {
      return decodeText(readFileSync(resolve(this.folder, document))).split('\n');
    } catch {
      return [];
    }
  }
}
