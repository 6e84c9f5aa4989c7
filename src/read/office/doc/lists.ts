import { signOfBullet } from '../../signs/symbol-fonts.js';
import { clampDepth, ListCounter, type ListLevel, WordList } from '../list-counter.js';
import type { Formats } from './formats.js';
import { type DocStreams, stringAt } from './streams.js';

const COUNTER_STYLES = ['1', 'I', 'i', 'A', 'a'];
const [BULLET, NO_NUMBER] = [23, 255];
const SIZES = { definition: 28, level: 28, instance: 16, override: 8 };
const [RESTARTS, HAS_LEVEL] = [0x10, 0x20];

/** The document's lists, by the number that a paragraph gives. */
export function listsOf(streams: DocStreams, formats: Formats): Map<string, WordList> {
  const lists = new Map<string, WordList>();
  if (streams.table('PlfLst').length === 0 || streams.table('PlfLfo').length === 0) return lists;
  const definitions = definitionsIn(streams.fromTable('PlfLst'), formats);
  const table = streams.fromTable('PlfLfo');
  const count = table.readUInt32LE(0);
  let at = 4 + count * SIZES.instance;
  for (let index = 0; index < count; index++) {
    const instance = table.subarray(4 + index * SIZES.instance);
    const definition = definitions.get(instance.readUInt32LE(0));
    const list = new WordList(definition?.counter ?? new ListCounter());
    list.levels.push(...(definition?.levels ?? []));
    at += 4;
    for (let overrides = instance[12]; overrides > 0; overrides--) {
      const flags = table.readUInt8(at + 4);
      const depth = clampDepth(flags & 0xf);
      const start = table.readInt32LE(at);
      at += SIZES.override;
      if (flags & HAS_LEVEL) [list.levels[depth], at] = levelAt(table, at, formats);
      if (flags & RESTARTS) list.restarts.set(depth, flags & HAS_LEVEL ? list.levels[depth].start : start);
    }
    lists.set(String(index + 1), list);
  }
  return lists;
}

function definitionsIn(table: Buffer, formats: Formats): Map<number, { levels: ListLevel[]; counter: ListCounter }> {
  const definitions = new Map<number, { levels: ListLevel[]; counter: ListCounter }>();
  const count = table.readUInt16LE(0);
  let at = 2 + count * SIZES.definition;
  for (let index = 0; index < count; index++) {
    const definition = table.subarray(2 + index * SIZES.definition);
    const levels: ListLevel[] = [];
    const hasOneLevel = definition[26] & 1;
    for (let depth = 0; depth < (hasOneLevel ? 1 : 9); depth++) [levels[depth], at] = levelAt(table, at, formats);
    definitions.set(definition.readUInt32LE(0), { levels, counter: new ListCounter() });
  }
  return definitions;
}

function levelAt(table: Buffer, offset: number, formats: Formats): [level: ListLevel, end: number] {
  const start = table.readInt32LE(offset);
  const numbering = table[offset + 4];
  const characterProperties = offset + SIZES.level + table.readUInt8(offset + 25);
  const markAt = characterProperties + table[offset + 24];
  const { text, end } = stringAt(table, markAt);
  if (numbering === BULLET) {
    const { font } = formats.ofCharacters(table.subarray(characterProperties, markAt), {});
    return [{ start, bullet: { sign: signOfBullet(font, text) } }, end];
  }
  // The characters 0 to 8 stand for the numbers of the levels.
  const pattern = [...text].map((character) => (character < '\t' ? `%${character.charCodeAt(0) + 1}` : character)).join('');
  return [{ start, pattern: numbering === NO_NUMBER ? undefined : pattern, style: COUNTER_STYLES[numbering] }, end];
}
