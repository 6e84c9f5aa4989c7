import { isAscii, isUtf8 } from 'node:buffer';
import { UnreadableFile } from '../../../model/errors.js';
import { checkNesting } from '../../markup/nesting.js';

export interface ControlWord {
  word: string;
  value?: number;
}

/** A string holds bytes, one to a character: which letters they are depends on the font. */
export type RtfNode = string | ControlWord | Group;

export interface Group {
  /** Its first control word, which says what it holds. */
  name?: string;
  /** Marked `\*`: a reader that doesn't know it skips it. */
  isOptional?: boolean;
  nodes: RtfNode[];
}

export const isGroup = (node: RtfNode): node is Group => typeof node === 'object' && 'nodes' in node;
export const isWord = (node: RtfNode): node is ControlWord => typeof node === 'object' && 'word' in node;
export const isRtf = (bytes: Buffer): boolean => /^(?:\xef\xbb\xbf)?\s*\{\\rtf/.test(bytes.toString('latin1', 0, 32));

/** Programs that fill in a template put UTF-8 into it, whatever code page it names. */
function withUnicodeEscaped(file: Buffer): Buffer {
  if (isAscii(file) || !isUtf8(file)) return file;
  return Buffer.from(file.toString().replace(/[\x80-\uffff]/g, (unit) => `{\\uc0\\u${unit.charCodeAt(0)}}`));
}

export function parseGroups(file: Buffer): Group {
  if (!isRtf(file)) throw new UnreadableFile('corrupt', 'is damaged, or no RTF file');
  const bytes = withUnicodeEscaped(file.subarray(file.indexOf('{')));
  const source = bytes.toString('latin1');
  const token = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\([\s\S])|([{}])|([^\\{}]+)/g;
  token.lastIndex = 1;
  const open: Group[] = [{ nodes: [] }];
  for (let match = token.exec(source); match; match = token.exec(source)) {
    const [, word, value, hex, symbol, brace, text] = match;
    const group = open[open.length - 1];
    if (brace === '{') {
      const inner = { nodes: [] };
      group.nodes.push(inner);
      checkNesting(open.push(inner));
    } else if (brace) {
      open.pop();
      if (open.length === 0) return group;
    } else if (word === 'bin') {
      const start = token.lastIndex;
      token.lastIndex += Math.max(0, Number(value ?? 0));
      addBytes(group, bytes.toString('hex', start, token.lastIndex));
    } else if (word) addWord(group, word, value);
    else if (symbol === '*') group.isOptional = true;
    else if (symbol && !'\\{}'.includes(symbol)) addWord(group, /[\r\n]/.test(symbol) ? 'par' : symbol);
    else addBytes(group, hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (symbol ?? text.replace(/[\r\n\0]+/g, '')));
  }
  throw new UnreadableFile('corrupt', 'is damaged: it ends early');
}

function addWord(group: Group, word: string, value?: string): void {
  if (group.nodes.length === 0) group.name = word;
  group.nodes.push({ word, value: value === undefined ? undefined : Number(value) });
}

function addBytes({ nodes }: Group, bytes: string): void {
  if (typeof nodes.at(-1) === 'string') nodes[nodes.length - 1] += bytes;
  else if (bytes) nodes.push(bytes);
}

export function groupsIn(group: Group | undefined, name?: string): Group[] {
  return group?.nodes.filter(isGroup).filter((inner) => name === undefined || inner.name === name) ?? [];
}

/** The outermost groups of that name, at any depth. */
export function groupsBelow(group: Group | undefined, name: string): Group[] {
  return groupsIn(group).flatMap((inner) => (inner.name === name ? [inner] : groupsBelow(inner, name)));
}

export function valueIn(group: Group | undefined, word: string): number | undefined {
  return group?.nodes.filter(isWord).find((node) => node.word === word)?.value;
}

/** Those of the group itself, and not of the groups in it. */
export function bytesIn(group: Group | undefined): string {
  return group?.nodes.filter((node) => typeof node === 'string').join('') ?? '';
}
