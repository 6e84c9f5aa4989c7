import { descendantsOf, textOf, type XmlElement } from '../../office/xml.js';
import { checkBox } from '../../signs/signs.js';
import type { Attributes } from './tokens.js';

const VALUELESS_INPUT = /^(?:hidden|submit|reset|button|image|password|search|file)$/;

/** What an `<input>` shows of its value. */
export function inputText({ type = 'text', value = '', checked }: Attributes): string {
  const kind = type.toLowerCase();
  if (kind === 'checkbox' || kind === 'radio') return checkBox(checked !== undefined);
  return VALUELESS_INPUT.test(kind) ? '' : value;
}

/** A drop-down shows its first option until another is chosen. */
export function chosenOptions(select: XmlElement): string {
  const options = descendantsOf(select, 'option');
  const chosen = options.filter(({ attributes }) => attributes.selected !== undefined);
  const shown = chosen.length > 0 || select.attributes.multiple !== undefined ? chosen : options.slice(0, 1);
  return shown.map((option) => textOf(option).trim()).join(', ');
}
