import { checkBox } from '../../signs/signs.js';
import { childrenOf, isTrue, textOf, type XmlElement } from '../xml.js';

/** A form's controls are listed in one place, and drawn in another by their id. */
export class FormControls {
  private readonly controls = new Map<string | undefined, XmlElement>();

  add(parent: XmlElement | undefined): void {
    for (const element of childrenOf(parent)) {
      if (element.name === 'form') this.add(element);
      else this.controls.set(element.attributes.id, element);
    }
  }

  /** What the control shows. Undefined where that is not known. */
  textOf(id: string | undefined): string | undefined {
    const control = this.controls.get(id);
    if (!control) return undefined;
    const { name, attributes } = control;
    const isChosen = (own: XmlElement['attributes']): boolean => isTrue(own['current-selected']);
    const labelled = (isChecked: boolean): string => ` ${checkBox(isChecked)} ${attributes.label ?? ''} `;
    if (name === 'checkbox') return labelled((attributes['current-state'] ?? attributes.state) === 'checked');
    if (name === 'radio') return labelled(isChosen(attributes));
    if (name === 'button') return '';
    const chosen = childrenOf(control, 'option').filter((option) => isChosen(option.attributes));
    if (chosen.length > 0) return chosen.map((option) => option.attributes.label ?? textOf(option)).join(', ');
    return attributes['current-value'] ?? attributes.value ?? attributes.label;
  }
}

/** A check box or a drop-down that came from Word. */
export function fieldmarkText(mark: XmlElement): string | undefined {
  const values = (name: string): (string | undefined)[] =>
    childrenOf(mark, 'param').flatMap(({ attributes }) => (attributes.name === name ? [attributes.value] : []));
  if (mark.attributes.type?.endsWith('FORMCHECKBOX')) return ` ${checkBox(isTrue(values('Checkbox_Checked')[0]))} `;
  return values('Dropdown_ListEntry')[Number(values('Dropdown_Selected')[0] ?? 0)];
}
