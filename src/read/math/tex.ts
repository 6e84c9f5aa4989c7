import { createRequire } from 'node:module';
import { parseXml } from '../office/xml.js';
import { readMathMl } from './mathml.js';
import type { Equation } from './notation.js';

const LONGEST_EQUATION = 4000;

/** Few documents hold TeX, so its converter is loaded with the first that does. */
let temml: { renderToString(tex: string, options: object): string } | undefined;

/** TeX that can't be converted stays as it was typed. */
export function readTex(tex: string): Equation {
  const asTyped = { text: tex, traces: [] };
  if (tex.length > LONGEST_EQUATION) return asTyped;
  temml ??= createRequire(import.meta.url)('temml');
  try {
    const math = parseXml(temml?.renderToString(tex, { throwOnError: true, displayMode: true }) ?? '');
    return math ? readMathMl(math) : asTyped;
  } catch {
    return asTyped;
  }
}
