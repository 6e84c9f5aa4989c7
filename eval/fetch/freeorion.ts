// Writes the rules that the game FreeOrion keeps among its data out as the pages that its players see.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Documents } from './files.js';

const PEDIA_PAGES = {
  buildings: /^BLD_/,
  concepts: /_TEXT$/,
  hulls: /^SH_/,
  research: /^(GRO|PRO|LRN|CON|SHP|DEF|SPY)_/,
  specials: /_SPECIAL_DESC$/,
};

/** The game's encyclopedia. In its string table a key's line is followed by the text, and `[[tech KEY]]` stands for another text. */
export function freeOrionPedia(root: string): Documents {
  const table = readFileSync(join(root, 'usr/share/games/freeorion/default/stringtables/en.txt'), 'utf8');
  const texts = new Map(
    Array.from(table.matchAll(/^([A-Z][A-Z\d_]+)\n(?:'''([\s\S]*?)'''|(.+))/gm), ([, key, long, short]) => [key, long ?? short]),
  );
  const expand = (text: string): string =>
    text.replace(/\[\[(\w+ )?(\w+)\]\]/g, (link, type, key) => (type === 'value ' ? link : expand(texts.get(key) ?? key)));
  const sections = [...texts].flatMap(([key, text]) => {
    const subject = key.replace(/_(DESC|TEXT)$/, '');
    const title = texts.get(`${subject}_TITLE`) ?? texts.get(subject);
    if (subject === key || !title) return [];
    // `[[value KEY]]` is a figure that only the running game can work out.
    const paragraphs = expand(text)
      .split(/\n+/)
      .filter((paragraph) => !paragraph.includes('[[value '));
    return [{ key, markdown: `## ${expand(title)}\n\n${paragraphs.join('\n\n')}\n` }];
  });
  return new Map(
    Object.entries(PEDIA_PAGES).map(([name, keys]) => [
      `${name}.md`,
      sections.flatMap(({ key, markdown }) => (keys.test(key) ? [markdown] : [])).join('\n'),
    ]),
  );
}
