import { readFileSync } from 'node:fs';

/** "Wait {5→6} minutes" stands for "Wait 5 minutes" and "Wait 6 minutes". */
export function bothTexts(line: string): [string, string] {
  return [line.replace(/\{([^}]*)→[^}]*\}/g, '$1'), line.replace(/\{[^}]*→([^}]*)\}/g, '$1')];
}

/** The pairs of one file in `written/pairs`, each with the name of its section. */
export function readPairs(file: string): { a: string; b: string; section: string }[] {
  const [, ...sections] = readFileSync(`eval/written/pairs/${file}.txt`, 'utf8').split(/^\[(?=[a-z ]+\]$)/m);
  return sections.flatMap((text) => {
    const [name, ...lines] = text.trim().split('\n');
    return lines.map(bothTexts).map(([a, b]) => ({ a, b, section: name.slice(0, -1) }));
  });
}
