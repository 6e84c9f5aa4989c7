import { clampDepth, type ListLevel } from '../list-counter.js';
import { CODE_STYLE, positionOf, type RunFormat } from '../runs.js';
import { childOf, childrenOf, integerOf, type XmlElement } from '../xml.js';

export interface Style extends RunFormat {
  isTitle?: boolean;
}

const LONGEST_CHAIN = 32;

export class Styles {
  private readonly definitions = new Map<string | undefined, XmlElement>();
  private readonly lists = new Map<string | undefined, ListLevel[]>();
  /** How headings are numbered. */
  outline: ListLevel[] = [];

  /** Takes in a `styles` or `automatic-styles` element. */
  add(parent: XmlElement | undefined): void {
    for (const element of childrenOf(parent)) {
      if (element.name === 'style') this.definitions.set(element.attributes.name, element);
      else if (element.name === 'list-style') this.lists.set(element.attributes.name, listLevels(element));
      else if (element.name === 'outline-style') this.outline = listLevels(element);
    }
  }

  named(name: string | undefined, depth = 0): Style {
    if (name === undefined || depth > LONGEST_CHAIN) return {};
    const definition = this.definitions.get(name);
    return {
      ...this.named(definition?.attributes['parent-style-name'], depth + 1),
      ...(CODE_STYLE.test(name.replaceAll('_20_', ' ')) && { isCode: true }),
      ...(name === 'Title' && { isTitle: true }),
      ...runFormat(childOf(definition, 'text-properties')?.attributes ?? {}),
    };
  }

  list(name: string | undefined): ListLevel[] | undefined {
    return this.lists.get(name);
  }
}

function runFormat({
  display,
  'text-line-through-style': strike,
  'text-position': position,
}: XmlElement['attributes']): RunFormat {
  const offset = Number.parseFloat(position?.replace('super', '1').replace('sub', '-1') ?? '');
  return {
    ...(display && { isHidden: display === 'none' }),
    ...(strike && { isStruck: strike !== 'none' }),
    ...(position && { position: positionOf(offset) }),
  };
}

function listLevels(style: XmlElement): ListLevel[] {
  const levels: ListLevel[] = [];
  for (const { attributes } of childrenOf(style)) {
    const { 'num-format': format, 'num-prefix': prefix = '', 'num-suffix': suffix = '' } = attributes;
    const depth = clampDepth((integerOf(attributes.level) ?? 1) - 1);
    const numbers = Array.from({ length: depth + 1 }, (_, level) => `%${level + 1}`);
    const shown = numbers.slice(-(integerOf(attributes['display-levels']) || 1)).join('.');
    levels[depth] = {
      pattern: format && prefix + shown + suffix,
      style: format,
      start: integerOf(attributes['start-value']) ?? 1,
    };
  }
  return levels;
}
