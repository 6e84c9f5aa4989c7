import type { Settings } from '../model/settings.js';
import { globMatcher } from '../text/globs.js';
import type { Piece } from './pieces.js';
import type { Reading } from './wording.js';

/** Gives the product names that the config confirms for a document. A title confirms none: it can't tell two kettles from two drugs. */
export function confirmedNames(names: Settings['names']): (document: string) => string[] {
  if (Array.isArray(names)) return () => names;
  const globs = Object.entries(names).map(([glob, own]) => ({ matches: globMatcher([glob]), own }));
  return (document) => globs.flatMap(({ matches, own }) => (matches(document) ? own : []));
}

/** One product's name stands for another's throughout, and neither text names the other's product. */
export class NameSwaps {
  private readonly partners = new Map<string, string>();

  constructor(
    private readonly a: Reading,
    private readonly b: Reading,
  ) {}

  after(i: number, j: number): [number, number] | undefined {
    const { a, b, partners } = this;
    const [first, second] = [nameAt(a, i), nameAt(b, j)];
    if (!first || !second || mentions(b, first.name) || mentions(a, second.name)) return undefined;
    if ((partners.get(first.name) ?? second.name) !== second.name || (partners.get(second.name) ?? first.name) !== first.name)
      return undefined;
    partners.set(first.name, second.name).set(second.name, first.name);
    return [first.next, second.next];
  }
}

const mentions = ({ pieces }: Reading, name: string): boolean =>
  pieces.some((_, at) => endOfName(pieces, at, name) !== undefined);

/** The longest confirmed name that starts here. With the models 7100 and 7200, "7100 rpm" is still a speed. */
function nameAt(reading: Reading, at: number): { name: string; next: number } | undefined {
  const { pieces, names } = reading;
  if (names.length === 0 || pieces[at].within !== 'prose' || reading.spellingAt(at)?.hasUnit) return undefined;
  if (/^\p{Ll}+$/u.test(pieces[at].form) && !names.some((name) => name.startsWith(pieces[at].form))) return undefined;
  const found = names.flatMap((name) => {
    const next = endOfName(pieces, at, name);
    return next === undefined ? [] : [{ name, next }];
  });
  return found.sort((x, y) => y.next - x.next)[0];
}

function endOfName(pieces: Piece[], from: number, name: string): number | undefined {
  const continues = (at: number): boolean => pieces[at]?.gap === '' && /^[\p{sc=Latin}\d]/u.test(pieces[at].form);
  if (from > 0 && continues(from) && /^[\p{sc=Latin}\d.,$€£]/u.test(pieces[from - 1].form)) return undefined;
  let rest = name.toLowerCase().replace(/\s+/g, '');
  let next = from;
  for (; rest !== ''; next++) {
    const form = pieces[next]?.form.toLowerCase();
    if (form === undefined || !rest.startsWith(form)) return undefined;
    rest = rest.slice(form.length);
  }
  return continues(next) || (/^[.,]$/.test(pieces[next]?.form ?? '') && continues(next + 1)) ? undefined : next;
}
