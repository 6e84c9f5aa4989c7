import { Parser } from 'htmlparser2';
import { UnreadableFile } from '../../model/errors.js';
import { checkNesting } from '../markup/nesting.js';

/** Names have no namespace prefix, since writers choose their own. A prefixed `id` is also kept as "r:id". */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
}

type XmlNode = XmlElement | string;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export type IsWanted = (name: string, parent: string | undefined, attributes: XmlElement['attributes']) => boolean;

/** Hands over each outermost element that `isWanted`, so that a large part is never in memory as one tree. */
export function eachElement(xml: string, isWanted: IsWanted, visit: (element: XmlElement) => void): void {
  const outer: string[] = [];
  const building: XmlElement[] = [];
  const parser = new Parser(
    {
      onopentag(qualified: string, attributes: Record<string, string>): void {
        const name = localName(qualified);
        checkNesting(outer.length + building.length + 1);
        const element = { name, attributes: localAttributes(attributes), children: [] };
        if (building.length === 0 && !isWanted(name, outer.at(-1), element.attributes)) {
          outer.push(name);
          return;
        }
        building.at(-1)?.children.push(element);
        building.push(element);
      },
      ontext: (text: string) => building.at(-1)?.children.push(text),
      onclosetag(): void {
        const element = building.pop();
        if (!element) outer.pop();
        else if (building.length === 0) visit(element);
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (outer.length + building.length > 0) throw new UnreadableFile('corrupt', 'is damaged: a part of it ends early');
}

export function parseXml(xml: string): XmlElement | undefined {
  let root: XmlElement | undefined;
  eachElement(
    xml,
    () => true,
    (element) => {
      root ??= element;
    },
  );
  return root;
}

function localAttributes(qualified: Record<string, string>): XmlElement['attributes'] {
  const attributes: XmlElement['attributes'] = {};
  for (const name in qualified) {
    const local = localName(name);
    if (local === 'id' && name !== local) attributes['r:id'] = qualified[name];
    if (name === local || !(local in attributes)) attributes[local] = qualified[name];
  }
  return attributes;
}

export function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  return element?.children.filter((node): node is XmlElement => typeof node !== 'string' && (!name || node.name === name)) ?? [];
}

/** The first element along a path of names. */
export function childOf(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let current = element;
  for (const name of path) {
    current = current?.children.find((node): node is XmlElement => typeof node !== 'string' && node.name === name);
  }
  return current;
}

/** The outermost elements of that name, at any depth. */
export function descendantsOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return childrenOf(element).flatMap((child) => (child.name === name ? [child] : descendantsOf(child, name)));
}

export function textOf(node: XmlNode | undefined): string {
  return typeof node === 'object' ? node.children.map(textOf).join('') : (node ?? '');
}

/** Undefined for what is missing or no whole number. */
export function integerOf(value: string | undefined): number | undefined {
  return value !== undefined && /^-?\d{1,9}$/.test(value) ? Number(value) : undefined;
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true' || value === 'on';
}
