import { childrenOf, textOf, type XmlElement } from '../office/xml.js';
import { traceOf } from '../traces.js';
import { type Equation, grid, quotient, root, scripted, sequence } from './notation.js';

const TOKENS = new Set(['mi', 'mn', 'mo', 'mtext', 'ms']);
const UNSEEN = new Set(['annotation', 'annotation-xml', 'mphantom', 'none']);
const ROWS = new Set(['math', 'mrow', 'mstyle', 'mpadded', 'semantics', 'mtd']);
const INVISIBLE_OPERATORS = /[\u2061-\u2064]/g;

/** MathML, as pages and OpenDocument files hold it. */
export function readMathMl(math: XmlElement): Equation {
  const traces: string[] = [];

  const write = (element: XmlElement): string => {
    const { name, attributes } = element;
    if (UNSEEN.has(name)) return '';
    if (name === 'mspace') return ' ';
    if (TOKENS.has(name)) return textOf(element).replace(INVISIBLE_OPERATORS, '');
    const children = childrenOf(element);
    if (name === 'mtable') return grid(children.map((row) => childrenOf(row).map(write)));
    const parts = children.length > 0 ? children.map(write) : [textOf(element).trim()];
    const [first = '', second = '', third = ''] = parts;
    if (name === 'mfrac')
      return Number.parseFloat(attributes.linethickness ?? '') === 0 ? grid([[first], [second]]) : quotient(first, second);
    if (name === 'msqrt') return root(sequence(parts));
    if (name === 'mroot') return root(first, second);
    if (name === 'msup' || name === 'mover') return scripted(first, '', second);
    if (name === 'msub' || name === 'munder') return scripted(first, second);
    if (name === 'msubsup' || name === 'munderover') return scripted(first, second, third);
    if (name === 'mfenced') return `${attributes.open ?? '('}${parts.join(',')}${attributes.close ?? ')'}`;
    if (!ROWS.has(name)) traces.push(traceOf('equation', JSON.stringify(element)));
    return sequence(parts);
  };

  return { text: write(math).replace(/\s+/g, ' ').trim(), traces };
}
