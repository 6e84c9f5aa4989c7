import { checkNesting } from '../nesting.js';
import { BLOCK_ELEMENTS, CLOSED_OFF_ELEMENTS, names } from './elements.js';

/** What to do when an element ends. */
export type Ending = () => void;

interface ImpliedEnd {
  ends: Set<string>;
  within: Set<string>;
}

const CELL: ImpliedEnd = { ends: names('td th'), within: names('tr table') };
const DEFINITION: ImpliedEnd = { ends: names('dt dd'), within: names('dl table') };
const ROW_GROUP: ImpliedEnd = { ends: names('thead tbody tfoot caption'), within: names('table') };

/** End tags that HTML lets authors leave out: a start tag ends an open element of its own kind. */
const IMPLIED_ENDS = new Map<string, ImpliedEnd>([
  ['li', { ends: names('li'), within: names('ul ol menu table') }],
  ['dt', DEFINITION],
  ['dd', DEFINITION],
  ['td', CELL],
  ['th', CELL],
  ['tr', { ends: names('tr'), within: names('table') }],
  ['tbody', ROW_GROUP],
  ['tfoot', ROW_GROUP],
  ['a', { ends: names('a'), within: BLOCK_ELEMENTS }],
  ['option', { ends: names('option'), within: names('select datalist') }],
]);

const isHeading = (name: string): boolean => /^h\d$/.test(name);

/** The elements that are open. It forgives missing and stray end tags much as a browser does. */
export class OpenElements {
  private readonly stack: { name: string; end?: Ending }[] = [];

  get innermost(): string {
    return this.stack.at(-1)?.name ?? '';
  }

  push(name: string, end: Ending | undefined): void {
    checkNesting(this.stack.push({ name, end }));
  }

  /** Says whether such an element was open. No end tag reaches out of a table. */
  close(name: string): boolean {
    for (let depth = this.stack.length - 1; depth >= 0; depth--) {
      const open = this.stack[depth].name;
      if (open === name || (isHeading(name) && isHeading(open))) {
        this.closeDownTo(depth);
        return true;
      }
      if (open === 'table') break;
    }
    return false;
  }

  closeImpliedBy(name: string): void {
    if (BLOCK_ELEMENTS.has(name)) {
      const depth = this.stack.findLastIndex((open) => BLOCK_ELEMENTS.has(open.name) || CLOSED_OFF_ELEMENTS.has(open.name));
      if (depth >= 0 && this.stack[depth].name === 'p') this.closeDownTo(depth);
    }
    const implied = IMPLIED_ENDS.get(name);
    if (!implied) return;
    const depth = this.stack.findLastIndex((open) => implied.ends.has(open.name) || implied.within.has(open.name));
    if (depth >= 0 && implied.ends.has(this.stack[depth].name)) this.closeDownTo(depth);
  }

  closeInline(): void {
    this.closeDownTo(this.stack.findLastIndex(({ name }) => BLOCK_ELEMENTS.has(name)) + 1);
  }

  closeAll(): void {
    this.closeDownTo(0);
  }

  private closeDownTo(depth: number): void {
    while (this.stack.length > depth) this.stack.pop()?.end?.();
  }
}
