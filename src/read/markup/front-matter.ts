import { parse as parseToml } from 'smol-toml';
import { parseDocument, visit } from 'yaml';
import type { Metadata } from '../../model/blocks.js';

interface FrontMatter {
  metadata: Metadata;
  /** The text with its front matter blanked, so that lines keep their numbers. */
  body: string;
}

/** The field that is true where front matter could not be read in full. It may have limited who reads the document. */
export const UNPARSED_FRONT_MATTER = 'unparsedFrontMatter';

const LONGEST_FRONT_MATTER = 64 * 1024;
const YAML_KEY = /^(?:"[^"]*"|'[^']*'|[\p{L}\p{N}_$@<][^\s]*(?: \S+){0,2}?) ?:(?:\s|$)/u;
const YAML_OTHER_LINE = /^(?:[\s#\]{}-]|$)/;

interface Syntax {
  block: RegExp;
  /** How a block begins, whether or not it ever ends. */
  opening: RegExp;
  fields(source: string): Metadata | undefined;
}

const SYNTAXES: Syntax[] = [
  {
    block: /^\s*---(?:yaml|json)?[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/,
    opening: /^\s*---(?:[a-z]+[ \t]*\n|[ \t]*\n(?:#.*\n)*(?:\{|\S+:|\w+ ?= ?))/,
    fields: yamlFields,
  },
  {
    block: /^\s*(?:\+\+\+|---toml)[ \t]*\n((?:.*\n)*?)(?:\+\+\+|---)[ \t]*(?:\n|$)/,
    opening: /^\s*\+\+\+[ \t]*\n/,
    fields: tomlFields,
  },
  {
    block: /^\s*;;;\n((?:.*\n)*?);;;[ \t]*(?:\n|$)/,
    opening: /^\s*;;;\n/,
    fields: (source) => parseYaml(source) ?? parseYaml(`{${source}}`),
  },
  { block: /^\s*(\{\s*".*\}|\{\s*"(?:.*\n)*?\})[ \t]*(?:\n|$)/, opening: /^\s*\{\s*"/, fields: parseYaml },
];

/** YAML, TOML or JSON. A `---` that opens no mapping, or is never closed, is a rule: what follows it stays content. */
export function splitFrontMatter(text: string): FrontMatter {
  const head = text.slice(0, LONGEST_FRONT_MATTER);
  for (const { block, fields } of SYNTAXES) {
    const match = block.exec(head);
    const metadata = match && fields(match[1]);
    if (match && metadata) return { metadata, body: match[0].replace(/[^\n]+/g, '') + text.slice(match[0].length) };
  }
  return { metadata: SYNTAXES.some(({ opening }) => opening.test(head)) ? { [UNPARSED_FRONT_MATTER]: true } : {}, body: text };
}

function yamlFields(source: string): Metadata | undefined {
  if (source.trimStart().startsWith('{')) return parseYaml(source);
  const lines = source.split('\n');
  if (!lines.every((line) => YAML_KEY.test(line) || YAML_OTHER_LINE.test(line))) return undefined;
  if (!lines.some((line) => YAML_KEY.test(line.trimStart()))) return source.trim() ? undefined : {};
  // Site generators forgive a colon in a title, which YAML doesn't.
  const quoted = source.replace(
    /^([\w-]+): +([^\s"'[{|>&*!#].*: .*)$/gm,
    (_, key, value) => `${key}: ${JSON.stringify(value.trim())}`,
  );
  return parseYaml(source) ?? parseYaml(quoted) ?? readableLines(source, /^([\w-]+):[ \t]+(\S.*)$/gm);
}

function tomlFields(source: string): Metadata {
  // Version 1.10 is not 1.1.
  const quoted = source.replace(/^([\w-]+ *= *)(\d+\.\d*0) *$/gm, '$1"$2"');
  try {
    const fields = parseToml(quoted, { integersAsBigInt: 'asNeeded' });
    return JSON.parse(JSON.stringify(fields, (_, value) => (typeof value === 'bigint' ? String(value) : value)));
  } catch {
    return readableLines(source, /^([\w-]+) *= *(\S.*)$/gm);
  }
}

/** Of a broken block, the fields that stand on one line still give a title and a version. */
function readableLines(source: string, field: RegExp): Metadata {
  const fields = Array.from(source.matchAll(field), ([, key, value]) => [
    key,
    parseYaml(`value: ${value}`)?.value ?? value.trim(),
  ]);
  return { ...Object.fromEntries(fields), [UNPARSED_FRONT_MATTER]: true };
}

/** JSON is YAML too, and so keeps its long numbers. */
function parseYaml(source: string): Metadata | undefined {
  try {
    const document = parseDocument(source, { logLevel: 'error', resolveKnownTags: false });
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
