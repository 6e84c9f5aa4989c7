import { signOfBullet } from '../../signs/symbol-fonts.js';
import { pictureOf } from '../drawings.js';
import { clampDepth, type ItemMark, ListCounter, type ListLevel, WordList } from '../list-counter.js';
import type { Relationships } from '../open-xml.js';
import { childOf, childrenOf, integerOf, type XmlElement } from '../xml.js';
import { valueAt } from './styles.js';

/** Traces by id. */
type BulletPictures = Map<string | undefined, string | undefined>;

const COUNTER_STYLES = new Map([
  ['lowerLetter', 'a'],
  ['upperLetter', 'A'],
  ['lowerRoman', 'i'],
  ['upperRoman', 'I'],
]);

/** Word's lists. */
export class Numbering {
  private readonly lists = new Map<string | undefined, WordList>();

  constructor(root: XmlElement | undefined, related: Relationships) {
    const pictures = new Map(
      childrenOf(root, 'numPicBullet').map((bullet) => [bullet.attributes.numPicBulletId, pictureOf(bullet, related)?.trace]),
    );
    const definitions = childrenOf(root, 'abstractNum');
    const byStyle = new Map(definitions.map((definition) => [valueAt(definition, 'styleLink'), definition]));
    byStyle.delete(undefined);
    const shared = new Map(
      definitions.map((definition) => {
        const source = byStyle.get(valueAt(definition, 'numStyleLink')) ?? definition;
        return [definition.attributes.abstractNumId, { levels: childrenOf(source, 'lvl'), counter: new ListCounter() }];
      }),
    );
    for (const instance of childrenOf(root, 'num')) {
      const definition = shared.get(valueAt(instance, 'abstractNumId'));
      if (definition)
        this.lists.set(instance.attributes.numId, listOf(instance, definition.levels, definition.counter, pictures));
    }
  }

  /** Counts one more item. */
  nextMark(listId: string, depth: number): ItemMark | undefined {
    return this.lists.get(listId)?.nextMark(depth);
  }
}

function listOf(instance: XmlElement, definedLevels: XmlElement[], counter: ListCounter, pictures: BulletPictures): WordList {
  const depthOf = (element: XmlElement): number => clampDepth(integerOf(element.attributes.ilvl));
  const list = new WordList(counter);
  for (const level of definedLevels) list.levels[depthOf(level)] = listLevel(level, pictures);
  for (const override of childrenOf(instance, 'lvlOverride')) {
    const level = childOf(override, 'lvl');
    const start = integerOf(valueAt(override, 'startOverride'));
    if (level) list.levels[depthOf(override)] = listLevel(level, pictures);
    if (start !== undefined) list.restarts.set(depthOf(override), start);
  }
  return list;
}

function listLevel(level: XmlElement, pictures: BulletPictures): ListLevel {
  const format = valueAt(level, 'numFmt') ?? 'decimal';
  const picture = valueAt(level, 'lvlPicBulletId');
  const sign = signOfBullet(childOf(level, 'rPr', 'rFonts')?.attributes.ascii, valueAt(level, 'lvlText') ?? '');
  return {
    bullet: format !== 'bullet' ? undefined : picture === undefined ? { sign } : { trace: pictures.get(picture) },
    pattern: format === 'bullet' || format === 'none' ? undefined : valueAt(level, 'lvlText'),
    style: COUNTER_STYLES.get(format),
    start: integerOf(valueAt(level, 'start')) ?? 1,
  };
}
