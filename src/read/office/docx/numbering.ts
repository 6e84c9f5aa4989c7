import { clampDepth, ListCounter, type ListLevel } from '../list-counter.js';
import { childOf, childrenOf, integerOf, type XmlElement } from '../xml.js';
import { valueAt } from './styles.js';

interface List {
  levels: ListLevel[];
  counter: ListCounter;
  /** Start values by depth, which each apply once. */
  restarts: Map<number, number>;
}

const COUNTER_STYLES = new Map([
  ['lowerLetter', 'a'],
  ['upperLetter', 'A'],
  ['lowerRoman', 'i'],
  ['upperRoman', 'I'],
]);

/** Word's lists. Those that share an abstract definition count on from one another, unless one says to start again. */
export class Numbering {
  private readonly lists = new Map<string | undefined, List>();

  constructor(root: XmlElement | undefined) {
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
      if (definition) this.lists.set(instance.attributes.numId, listOf(instance, definition.levels, definition.counter));
    }
  }

  /** Counts one more item. Undefined for a bullet. */
  nextMarker(listId: string, depth: number): string | undefined {
    const list = this.lists.get(listId);
    const restart = list?.restarts.get(depth);
    if (restart !== undefined) list?.counter.restartAt(depth, restart);
    list?.restarts.delete(depth);
    return list?.counter.nextMarker(list.levels, depth);
  }
}

function listOf(instance: XmlElement, definedLevels: XmlElement[], counter: ListCounter): List {
  const depthOf = (element: XmlElement): number => clampDepth(integerOf(element.attributes.ilvl));
  const list: List = { levels: [], counter, restarts: new Map() };
  for (const level of definedLevels) list.levels[depthOf(level)] = listLevel(level);
  for (const override of childrenOf(instance, 'lvlOverride')) {
    const level = childOf(override, 'lvl');
    const start = integerOf(valueAt(override, 'startOverride'));
    if (level) list.levels[depthOf(override)] = listLevel(level);
    if (start !== undefined) list.restarts.set(depthOf(override), start);
  }
  return list;
}

function listLevel(level: XmlElement): ListLevel {
  const format = valueAt(level, 'numFmt') ?? 'decimal';
  return {
    pattern: format === 'bullet' || format === 'none' ? undefined : valueAt(level, 'lvlText'),
    style: COUNTER_STYLES.get(format),
    start: integerOf(valueAt(level, 'start')) ?? 1,
  };
}
