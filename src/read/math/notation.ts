import { fraction, raisedDigits, subscript } from '../markup/raised-text.js';

/** An equation on one line, as a person would type it. Its `traces` name what one line can't show. */
export interface Equation {
  text: string;
  traces: string[];
}

const ATOM = /^(?:[\d.,]+|.|\([^()]*\))$/u;
const NUMERIC = /[\d¼-¾⅐-⅞]/;
const ROOTS: Record<string, string | undefined> = { '': '√', 2: '√', 3: '∛', 4: '∜' };

const grouped = (text: string): string => (ATOM.test(text.trim()) ? text.trim() : `(${text.trim()})`);

/** Parts side by side. A space keeps the digits of two parts from reading as one number. */
export function sequence(parts: string[]): string {
  let last = '';
  const spaced = parts.filter(Boolean).map((part) => {
    const needsSpace = NUMERIC.test(last) && /^\d/.test(part);
    last = part.slice(-1);
    return needsSpace ? ` ${part}` : part;
  });
  return spaced.join('');
}

export function quotient(numerator: string, denominator: string): string {
  const [above, below] = [grouped(numerator), grouped(denominator)];
  return /^\d+\/\d+$/.test(`${above}/${below}`) ? fraction(above, below, '') : `${above}/${below}`;
}

export function root(radicand: string, degree = ''): string {
  return `${ROOTS[degree.trim()] ?? `root${grouped(degree)}`}${grouped(radicand)}`;
}

export function scripted(base: string, lower = '', upper = ''): string {
  const [low, high] = [lower.trim(), upper.trim()];
  const below = /^[\p{L}\p{N}]*$/u.test(low) ? subscript(low, base) : `_${grouped(low)}`;
  const above = /^[′″‴°∘*]*$/.test(high) ? high.replace('∘', '°') : (raisedDigits(high) ?? `^${grouped(high)}`);
  return `${/[/√∛∜¼-¾]/.test(base) ? grouped(base) : base}${below}${above}`;
}

/** A matrix, or equations one below the other. */
export function grid(rows: string[][]): string {
  return rows.map((cells) => cells.join(', ')).join('; ');
}
