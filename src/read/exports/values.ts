import type { Metadata } from '../../model/blocks.js';
import { LIMITS } from '../../model/limits.js';

const PYTHON_TOKEN = /'[^'\\]*(?:\\.[^'\\]*)*'?|"[^"\\]*(?:\\.[^"\\]*)*"?|\b(?:None|nan|True|False)\b|[()]/g;
const PYTHON_WORDS: Record<string, string> = { None: 'null', nan: 'null', True: 'true', False: 'false', '(': '[', ')': ']' };
const REMEMBERED_KEYS = 10_000;

export function isObject(value: unknown): value is Metadata {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, path: string[]): unknown {
  let inner = value;
  for (const key of path) {
    if (typeof inner === 'string') inner = parseEmbedded(inner);
    if (typeof inner !== 'object' || inner === null || !Object.hasOwn(inner, key)) return undefined;
    inner = (inner as Metadata)[key];
  }
  return inner;
}

/** JSON.parse, but for the NaN and Infinity that Python writes, which become null. */
export function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/NaN|Infinity/.test(text)) throw error;
    let isInString = false;
    const mend = (token: string): string => {
      if (token === '"') isInString = !isInString;
      return isInString || token === '"' ? token : 'null';
    };
    return JSON.parse(text.replace(/\\.|"|NaN|-?Infinity/g, mend));
  }
}

/** Undefined where it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return parseRecord(text);
  } catch {
    return undefined;
  }
}

/** An object or list held in a string, as JSON or as Python prints it: pandas writes {'page': 0} into a CSV cell. */
export function parseEmbedded(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  return parseJson(text) ?? parseJson(text.replace(PYTHON_TOKEN, pythonTokenToJson));
}

function pythonTokenToJson(token: string): string {
  if (token in PYTHON_WORDS) return PYTHON_WORDS[token];
  const content = token.slice(1, -1).replace(/\\.|"/g, (piece) => ({ "\\'": "'", '"': '\\"', '\\x': '\\u00' })[piece] ?? piece);
  return `"${content}"`;
}

/** Remembers an answer for each key, since a million records have the same few. */
export function perKey<T>(answer: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    let known = answers.get(key);
    if (known === undefined) {
      known = answer(key);
      if (answers.size < REMEMBERED_KEYS) answers.set(key, known);
    }
    return known;
  };
}

/** JSON.parse takes any depth, but JSON.stringify and other recursive code do not. */
export function nestsTooDeeply(value: object, depth = 1): boolean {
  if (depth > LIMITS.nesting) return true;
  for (const key in value) {
    const inner = (value as Metadata)[key];
    if (typeof inner === 'object' && inner !== null && nestsTooDeeply(inner, depth + 1)) return true;
  }
  return false;
}
