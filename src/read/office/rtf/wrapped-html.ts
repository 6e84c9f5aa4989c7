import { Characters, type Typeface } from './characters.js';
import { type Group, isGroup, isWord } from './groups.js';

/** Outlook keeps an HTML mail as RTF, with the tags in groups of their own. Undefined for other RTF. */
export function wrappedHtml(root: Group): string | undefined {
  if (!root.nodes.some((node) => isWord(node) && node.word === 'fromhtml')) return undefined;
  const characters = new Characters(root);
  const parts: string[] = [];
  const read = (group: Group, typeface: Typeface, startsAsRtf: boolean): void => {
    let isOnlyRtf = startsAsRtf;
    for (const node of group.nodes) {
      const text = characters.read(node, typeface);
      if (isGroup(node)) {
        if (node.name === 'htmltag') read(node, { ...typeface, font: -1 }, false);
        else if (!node.isOptional && !/tbl$|^(?:stylesheet|pntext)$/.test(node.name ?? ''))
          read(node, { ...typeface }, isOnlyRtf);
      } else if (isWord(node) && node.word === 'htmlrtf') isOnlyRtf = node.value !== 0;
      else if (!isOnlyRtf) parts.push(isWord(node) && node.word === 'par' ? '\n' : (text ?? ''));
    }
    characters.endGroup();
  };
  read(root, { fallbackLength: 1 }, false);
  return parts.join('');
}
