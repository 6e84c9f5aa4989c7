import type { Picture } from '../../markup/block-writer.js';
import type { Equation } from '../../math/notation.js';
import { readOfficeMath } from '../../math/office-math.js';
import { checkBox } from '../../signs/signs.js';
import { traceOf } from '../../traces.js';
import { describedPicture } from '../drawings.js';
import type { XmlElement } from '../xml.js';
import type { Characters, Typeface } from './characters.js';
import { bytesIn, type Group, groupsBelow, groupsIn, isGroup, valueIn } from './groups.js';

/** A form field with this result shows its default. */
const UNSET = 25;
const [CHECK_BOX, DROP_DOWN] = [1, 2];
const [RECTANGLE, TEXT_BOX] = ['1', '202'];

/** The properties of a shape or a picture, by name. */
function propertiesOf(drawing: Group): Map<string, Group | undefined> {
  return new Map(groupsBelow(drawing, 'sp').map((pair) => [bytesIn(groupsIn(pair, 'sn')[0]), groupsIn(pair, 'sv')[0]]));
}

/** What a `\pict` or a `\shp` shows besides text. Undefined for a plain box of text, or a rule. */
export function pictureOf(drawing: Group, characters: Characters): Picture | undefined {
  const properties = propertiesOf(drawing);
  const property = (name: string): string => characters.textOf(properties.get(name));
  if (property('fHorizRule') === '1') return undefined;
  const picture = drawing.name === 'pict' ? drawing : groupsBelow(properties.get('pib'), 'pict')[0];
  const descriptions = [property('wzDescription')];
  if (picture)
    return describedPicture(traceOf('picture', Buffer.from(bytesIn(picture).replace(/\s+/g, ''), 'hex')), descriptions);
  const type = property('shapeType');
  if ((type === RECTANGLE || type === TEXT_BOX) && groupsBelow(drawing, 'shptxt').length > 0) return undefined;
  return describedPicture(
    traceOf('shape', ['shapeType', 'fillColor', 'pVerticies', 'gtextUNICODE'].map(property).join()),
    descriptions,
  );
}

/** The state of a check box or a drop-down. */
export function formValue(formField: Group, characters: Characters): string | undefined {
  const data = groupsIn(formField).find((group) => valueIn(group, 'fftype') !== undefined) ?? formField;
  const stated = valueIn(data, 'ffres') ?? UNSET;
  const result = stated === UNSET ? (valueIn(data, 'ffdefres') ?? 0) : stated;
  const type = valueIn(data, 'fftype');
  if (type === CHECK_BOX) return checkBox(result === 1);
  return type === DROP_DOWN ? characters.textOf(groupsIn(data, 'ffl')[result]) : undefined;
}

/** RTF spells the elements of Word's equations as groups: `<m:num>` is `{\mnum …}`. */
export function equationOf(math: Group, characters: Characters, typeface: Typeface): Equation {
  const element = (name: string, children: XmlElement['children'], val?: string): XmlElement => ({
    name,
    attributes: { val },
    children,
  });
  const contentOf = (group: Group, face: Typeface): XmlElement[] =>
    group.nodes.flatMap((node) => {
      const text = characters.read(node, face);
      if (!isGroup(node)) return text ? [element('r', [element('t', [text])])] : [];
      if (node.name === 'mmathPict') return [];
      const name = node.name?.startsWith('m') && node.name !== 'mr' ? node.name.slice(1) : undefined;
      const content = contentOf(node, { ...face });
      return name
        ? [element(name, content, characters.textOf({ nodes: node.nodes.filter((own) => !isGroup(own)) }, { ...face }))]
        : content;
    });
  return readOfficeMath(element('oMath', contentOf(math, { ...typeface })));
}
