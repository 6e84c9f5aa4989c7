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

/** JSON.parse, but Python's NaN and Infinity become null, and an integer that a number would round becomes its digits. */
export function parseRecord(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!/NaN|Infinity/.test(text)) throw error;
    return parseMended(text);
  }
  return holdsRoundedInteger(value, 1) ? parseMended(text) : value;
}

function parseMended(text: string): unknown {
  let isInString = false;
  const mend = (token: string): string => {
    if (token === '"') isInString = !isInString;
    if (isInString || token === '"') return token;
    if (!/\d/.test(token)) return 'null';
    return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
  };
  return JSON.parse(text.replace(/\\.|"|NaN|-?Infinity|-?\d[\d.eE+-]*/g, mend));
}

function holdsRoundedInteger(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null || depth > LIMITS.nesting) return false;
  if (Array.isArray(value)) {
    const isVector = typeof value[0] === 'number' && !Number.isInteger(value[0]);
    return !isVector && value.some((item) => holdsRoundedInteger(item, depth + 1));
  }
  for (const key in value) if (holdsRoundedInteger((value as Metadata)[key], depth + 1)) return true;
  return false;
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
