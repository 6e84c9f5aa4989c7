import { type Group, groupsIn, valueIn } from './groups.js';

/** By a list's number, the font of its mark at each depth. LibreOffice names it only here, and not beside the mark. */
export function markFonts(root: Group): Map<string, (number | undefined)[]> {
  const definitions = groupsIn(groupsIn(root, 'listtable')[0], 'list');
  const fonts = new Map(
    definitions.map((list) => [valueIn(list, 'listid'), groupsIn(list, 'listlevel').map((level) => valueIn(level, 'f'))]),
  );
  const lists = groupsIn(groupsIn(root, 'listoverridetable')[0], 'listoverride');
  return new Map(lists.map((list) => [String(valueIn(list, 'ls')), fonts.get(valueIn(list, 'listid')) ?? []]));
}
