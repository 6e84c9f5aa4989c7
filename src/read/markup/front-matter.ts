import { parseDocument, visit } from 'yaml';
import type { Metadata } from '../../model/blocks.js';

interface FrontMatter {
  metadata: Metadata;
  /** The text with its front matter blanked, so that lines keep their numbers. */
  body: string;
}

const LONGEST_FRONT_MATTER = 64 * 1024;
const YAML_BLOCK = /^\n*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const TOML_BLOCK = /^\n*\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+[ \t]*(?:\n|$)/;
const YAML_LINE = /^(?:["']?[\w$.-]+(?: [\w-]+){0,2}["']? ?:(?:\s|$)|[\s#\]}-]|$)/;

/** A `---` that opens no mapping, or is never closed, is a rule: what follows it stays content. */
export function splitFrontMatter(text: string): FrontMatter {
  const head = text.slice(0, LONGEST_FRONT_MATTER);
  const yaml = YAML_BLOCK.exec(head);
  const match = yaml ?? TOML_BLOCK.exec(head);
  const metadata = match && (yaml ? yamlFields(match[1]) : tomlFields(match[1]));
  if (!match || !metadata) return { metadata: {}, body: text };
  return { metadata, body: match[0].replace(/[^\n]+/g, '') + text.slice(match[0].length) };
}

function yamlFields(source: string): Metadata | undefined {
  const lines = source.split('\n');
  if (!lines.every((line) => YAML_LINE.test(line))) return undefined;
  // Site generators forgive what YAML doesn't, such as a colon in a title; the other fields still count.
  const fields = parseYaml(source) ?? fieldsByLine(lines, /^([\w-]+):\s+(\S.*)$/);
  return Object.keys(fields).length > 0 || !source.trim() ? fields : undefined;
}

function tomlFields(source: string): Metadata {
  return fieldsByLine(source.split('\n'), /^([\w-]+)\s*=\s*(\S.*)$/);
}

function fieldsByLine(lines: string[], pattern: RegExp): Metadata {
  const matches = lines.map((line) => pattern.exec(line)).filter((match) => match !== null);
  return Object.fromEntries(matches.map(([, key, value]) => [key, parseYaml(`value: ${value}`)?.value ?? value.trim()]));
}

function parseYaml(source: string): Metadata | undefined {
  try {
    const document = parseDocument(source, { uniqueKeys: false, logLevel: 'silent' });
    if (document.errors.length > 0) return undefined;
    visit(document, {
      // Version 1.10 is not 1.1.
      Scalar(_key, node): void {
        if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
      },
    });
    const value: unknown = JSON.parse(JSON.stringify(document.toJS()));
    return value && typeof value === 'object' && !Array.isArray(value) ? (value as Metadata) : undefined;
  } catch {
    // An alias that is undefined, circular or expands too far.
    return undefined;
  }
}
