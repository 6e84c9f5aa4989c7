import type { XmlElement } from '../../office/xml.js';
import { childrenOf, descendantsOf, textOf } from '../../office/xml.js';
import { signOfIcon } from '../../signs/icons.js';
import { linkedPicture, traceOf } from '../../traces.js';
import type { Picture } from '../block-writer.js';
import type { Attributes } from './tokens.js';

/** These name an element for scripts and links, differ from page to page, and change nothing that is seen. */
const UNSEEN_ATTRIBUTE =
  /^(?:id|key|xmlns.*|role|focusable|tabindex|aria-(?:hidden|labelledby|describedby)|clip-path|data-v-.*)$/;

const labelOf = (attributes: Attributes): string | undefined => attributes.alt ?? attributes['aria-label'] ?? attributes.title;

function namesOf(attributes: Attributes): (string | undefined)[] {
  const { class: classes = '', src, icon, name } = attributes;
  return [...classes.split(/\s+/), src, icon, name, attributes['data-icon'], attributes['data-lucide'], attributes['ac:name']];
}

/** The attributes that may change what is seen, in one spelling. */
export function seenAttributes(attributes: Attributes): string {
  const seen = Object.entries(attributes).filter(([name, value]) => value !== undefined && !UNSEEN_ATTRIBUTE.test(name));
  return seen
    .map(([name, value = '']) => `${name}=${name === 'class' ? value.trim().split(/\s+/).sort() : value}`)
    .sort()
    .join(' ');
}

export function imageOf(attributes: Attributes): Picture {
  const { src, srcset, 'data-src': lazy } = attributes;
  return { trace: linkedPicture(lazy ?? src ?? srcset ?? ''), sign: signOfIcon(namesOf(attributes)), label: labelOf(attributes) };
}

/** An element that a style sheet or a script fills. In an icon font, `ligature` is the word that is drawn as the icon. */
export function iconOf(name: string, attributes: Attributes, ligature = ''): Picture {
  return {
    trace: traceOf('icon', `${name} ${seenAttributes(attributes)} ${ligature}`),
    sign: signOfIcon([...namesOf(attributes), name, ligature]),
    label: labelOf(attributes),
  };
}

export function drawingOf(svg: XmlElement): Picture {
  const outline = (element: XmlElement): string => {
    const words = element.children.filter((node) => typeof node === 'string').join('');
    return `${element.name} ${seenAttributes(element.attributes)} ${words.trim()}(${childrenOf(element).map(outline)})`;
  };
  const used = descendantsOf(svg, 'use').map(({ attributes }) => attributes.href ?? attributes['xlink:href']);
  return {
    trace: traceOf('drawing', outline(svg)),
    sign: signOfIcon([...namesOf(svg.attributes), ...used]),
    label: labelOf(svg.attributes) ?? textOf(childrenOf(svg, 'title')[0]),
  };
}
