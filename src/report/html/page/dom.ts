/// <reference lib="dom" />
import type { Piece } from '../../marked-text.js';
import { figure } from '../../phrases.js';
import { printable } from '../../terminal-text.js';

export type Child = Node | string | false | undefined;

/** A string only ever becomes a text node here, which is what keeps documents' text from acting as markup. */
export function fill<E extends Element>(parent: E, ...children: Child[]): E {
  const present = children.filter((child): child is Node | string => Boolean(child));
  parent.replaceChildren(...present.map((child) => (typeof child === 'string' ? printable(child) : child)));
  return parent;
}

/** A string in place of the attributes is the class. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: string | Record<string, string>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value !== '') node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const node = element('button', { type: 'button', class: className }, ...children);
  node.addEventListener('click', onClick);
  return node;
}

export function download(name: string, type: string, pieces: string[]): void {
  // The address is never revoked, since a browser may still be asking where to save the file.
  element('a', { href: URL.createObjectURL(new Blob(pieces, { type })), download: name }).click();
}

export function markedNodes(pieces: Piece[]): Child[] {
  return pieces.map(({ text, changed }) => (changed ? element('mark', '', text) : text));
}

/** A horizontal bar, filled to a share from 0 to 1. */
export function meter(share: number, className = ''): HTMLElement {
  const filled = element('span', '');
  filled.style.width = `${100 * share}%`;
  return element('span', { class: `meter ${className}`, 'aria-hidden': 'true' }, filled);
}

const ROWS_A_CLICK = 200;

/** The first few rows, and a button for more. */
export function foldedList<T>(items: T[], first: number, row: (item: T) => HTMLElement): HTMLElement {
  const list = element('ul', 'rows');
  const extend = (count: number): void => {
    const shown = list.childElementCount;
    list.append(...items.slice(shown, shown + count).map(row));
    more.hidden = list.childElementCount === items.length;
    fill(more, `Show ${figure(Math.min(items.length - list.childElementCount, ROWS_A_CLICK))} more`);
  };
  const more = button('link more', () => extend(ROWS_A_CLICK));
  // A button for one more row would take that row's room.
  extend(items.length === first + 1 ? items.length : first);
  return element('div', '', list, more);
}
