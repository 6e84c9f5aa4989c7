import { signOfBullet } from '../../signs/symbol-fonts.js';
import { type Bullet, clampDepth, type ListLevel } from '../list-counter.js';
import { CODE_STYLE, positionOf, type RunFormat } from '../runs.js';
import { childOf, childrenOf, integerOf, type XmlElement } from '../xml.js';

export interface Style extends RunFormat {
  isTitle?: boolean;
}

const LONGEST_CHAIN = 32;

export class Styles {
  private readonly definitions = new Map<string | undefined, XmlElement>();
  private readonly lists = new Map<string | undefined, ListLevel[]>();
  private readonly fonts = new Map<string | undefined, string | undefined>();
  /** How headings are numbered. */
  outline: ListLevel[] = [];

  constructor(private readonly traceOfPicture: (path: string) => string) {}

  /** Takes in a `font-face-decls`, `styles` or `automatic-styles` element. */
  add(parent: XmlElement | undefined): void {
    for (const element of childrenOf(parent)) {
      if (element.name === 'style') this.definitions.set(element.attributes.name, element);
      else if (element.name === 'font-face') this.fonts.set(element.attributes.name, element.attributes['font-family']);
      else if (element.name === 'list-style') this.lists.set(element.attributes.name, this.listLevels(element));
      else if (element.name === 'outline-style') this.outline = this.listLevels(element);
    }
  }

  named(name: string | undefined, depth = 0): Style {
    if (name === undefined || depth > LONGEST_CHAIN) return {};
    const definition = this.definitions.get(name);
    const font = this.fontOf(definition);
    return {
      ...this.named(definition?.attributes['parent-style-name'], depth + 1),
      ...(CODE_STYLE.test(name.replaceAll('_20_', ' ')) && { isCode: true }),
      ...(font && { font }),
      ...(name === 'Title' && { isTitle: true }),
      ...runFormat(childOf(definition, 'text-properties')?.attributes ?? {}),
    };
  }

  list(name: string | undefined): ListLevel[] | undefined {
    return this.lists.get(name);
  }

  /** The colour of a cell or a shape. */
  fillOf(name: string | undefined): string | undefined {
    const colours = childrenOf(this.definitions.get(name)).map(
      ({ attributes }) => attributes['background-color'] ?? attributes['fill-color'],
    );
    return colours.find(Boolean);
  }

  /** Whether the style is that of a hidden slide or sheet. */
  hidesPage(name: string | undefined): boolean {
    return childrenOf(this.definitions.get(name)).some(
      ({ attributes }) => attributes.visibility === 'hidden' || attributes.display === 'false',
    );
  }

  private fontOf(style: XmlElement | undefined): string | undefined {
    const { 'font-name': name, 'font-family': family } = childOf(style, 'text-properties')?.attributes ?? {};
    return (family ?? this.fonts.get(name) ?? name)?.replaceAll("'", '');
  }

  private bulletOf(level: XmlElement): Bullet {
    const { href, 'bullet-char': character = '' } = level.attributes;
    return href ? { trace: this.traceOfPicture(href) } : { sign: signOfBullet(this.fontOf(level), character) };
  }

  private listLevels(style: XmlElement): ListLevel[] {
    const levels: ListLevel[] = [];
    for (const element of childrenOf(style)) {
      const { attributes } = element;
      const { 'num-format': format, 'num-prefix': prefix = '', 'num-suffix': suffix = '' } = attributes;
      const depth = clampDepth((integerOf(attributes.level) ?? 1) - 1);
      const numbers = Array.from({ length: depth + 1 }, (_, level) => `%${level + 1}`);
      const shown = numbers.slice(-(integerOf(attributes['display-levels']) || 1)).join('.');
      levels[depth] = {
        pattern: format && prefix + shown + suffix,
        style: format,
        bullet: this.bulletOf(element),
        start: integerOf(attributes['start-value']) ?? 1,
      };
    }
    return levels;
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
