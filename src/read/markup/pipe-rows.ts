/** The line under a pipe table's header: `|---|:-:|`. */
export function isPipeRule(line: string): boolean {
  return /^[\s|:+=-]+$/.test(line) && line.includes('|') && /[-=]/.test(line);
}

export function isPipeRow(line: string): boolean {
  return line.length > 2 && line.startsWith('|') && line.endsWith('|');
}

/** The trimmed cells of a trimmed line. */
export function pipeCells(line: string): string[] {
  const inner = line.replace(/^\|/, '').replace(/(?<!\\)\|$/, '');
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll('\\|', '|'));
}
