import { childOf, childrenOf, isTrue, textOf, type XmlElement } from '../office/xml.js';
import { traceOf } from '../traces.js';
import { type Equation, grid, quotient, root, scripted, sequence } from './notation.js';

const ROWS = new Set('oMath e num den deg sub sup lim fName box borderBox phant ins moveTo'.split(' '));
const UNSEEN = /Pr$|^(?:del|moveFrom|bookmarkStart|bookmarkEnd|proofErr)$/;

/** An equation of Word or PowerPoint. */
export function readOfficeMath(math: XmlElement): Equation {
  const traces: string[] = [];

  const write = (element: XmlElement | undefined): string => {
    if (!element || UNSEEN.test(element.name)) return '';
    const { name } = element;
    const part = (child: string): string => write(childOf(element, child));
    const parts = (parent: XmlElement): string[] => childrenOf(parent, 'e').map(write);
    const setting = (key: string): string | undefined => childOf(element, `${name}Pr`, key)?.attributes.val;
    if (name === 'r') return childrenOf(element, 't').map(textOf).join('');
    if (name === 'f')
      return setting('type') === 'noBar' ? grid([[part('num')], [part('den')]]) : quotient(part('num'), part('den'));
    if (name === 'rad') return root(part('e'), isTrue(setting('degHide')) ? '' : part('deg'));
    if (/^s(?:Sub|Sup|SubSup)$/.test(name)) return scripted(part('e'), part('sub'), part('sup'));
    if (name === 'sPre') return scripted('', part('sub'), part('sup')) + part('e');
    if (name === 'limLow') return scripted(part('e'), part('lim'));
    if (name === 'limUpp') return scripted(part('e'), '', part('lim'));
    if (name === 'nary') return `${scripted(setting('chr') ?? '∫', part('sub'), part('sup'))} ${part('e')}`;
    if (name === 'func') return `${part('fName')} ${part('e')}`;
    if (name === 'acc') return scripted(part('e'), '', setting('chr') ?? '^');
    if (name === 'd')
      return `${setting('begChr') ?? '('}${parts(element).join(setting('sepChr') ?? '|')}${setting('endChr') ?? ')'}`;
    if (name === 'm') return grid(childrenOf(element, 'mr').map(parts));
    if (name === 'eqArr') return grid(parts(element).map((row) => [row]));
    if (name === 'oMathPara') return grid(childrenOf(element, 'oMath').map((row) => [write(row)]));
    if (!ROWS.has(name)) traces.push(traceOf('equation', JSON.stringify(element)));
    return sequence(withRunsJoined(childrenOf(element)));
  };

  /** Editors cut runs anywhere, also inside a number. */
  const withRunsJoined = (children: XmlElement[]): string[] => {
    const parts: string[] = [];
    let isInRun = false;
    for (const child of children.filter(({ name }) => !UNSEEN.test(name))) {
      parts.push((isInRun && child.name === 'r' ? parts.pop() : '') + write(child));
      isInRun = child.name === 'r';
    }
    return parts;
  };

  return { text: write(math).replace(/\s+/g, ' ').trim(), traces };
}
