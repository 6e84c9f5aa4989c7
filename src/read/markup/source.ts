/** Neighbouring lines of a file, less the indent that they share. */
export class Source {
  private absent?: Set<string>;

  constructor(
    readonly lines: string[],
    readonly firstLine: number,
  ) {}

  at(index: number): string {
    return this.lines[index] ?? '';
  }

  /** Reading only moves forward, so a line that was not found is never looked for again. */
  find(line: string, start: number): number {
    const index = this.absent?.has(line) ? -1 : this.lines.indexOf(line, start);
    if (index < 0) this.absent = (this.absent ?? new Set<string>()).add(line);
    return index;
  }

  /** The first line from `start` on that is neither blank nor indented. */
  endOfIndented(start: number): number {
    let end = start;
    while (end < this.lines.length && (this.lines[end] === '' || this.lines[end][0] === ' ')) end++;
    return end;
  }

  /** The first line from `start` on that is blank. */
  endOfParagraph(start: number): number {
    const end = this.lines.indexOf('', start);
    return end < 0 ? this.lines.length : end;
  }

  dedented(start: number, end: number): Source {
    const lines = this.lines.slice(start, end);
    const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/[^ ]/)) : least), Number.POSITIVE_INFINITY);
    return new Source(
      lines.map((line) => line.slice(indent)),
      this.firstLine + start,
    );
  }

  /** The body of a construct whose text starts on the line of its mark, as a list item's does. */
  hanging(start: number, markLength: number, end: number): Source {
    const rest = this.lines.slice(start + 1, end);
    const isAligned = rest.every((line) => !line || line.search(/[^ ]/) >= markLength);
    const below = isAligned && markLength <= 4 ? rest.map((line) => line.slice(markLength)) : this.dedented(start + 1, end).lines;
    return new Source([this.at(start).slice(markLength), ...below], this.firstLine + start);
  }
}
