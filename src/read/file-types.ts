import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import type { Input } from '../model/audit.js';
import { UnreadableFile } from '../model/errors.js';
import { formatOf, kindOf } from './formats.js';
import { refuseCloudLink, refusePointer } from './placeholders.js';
import { dataHoldsProse, holdsProse, yamlHoldsProse } from './prose.js';

const listOf = (...lines: string[]): Set<string> => new Set(lines.join(' ').split(' '));

const PICTURES = listOf('png jpg jpeg jfif gif bmp tif tiff webp pbm pgm ppm avif heic heif ico icns svg psd eps emf wmf');

const SOURCE_CODE = listOf(
  'js mjs cjs jsx ts mts cts tsx vue svelte astro css scss sass less map py pyi rb php java kt kts scala groovy gradle go rs',
  'c h cc cpp cxx hpp cs fs vb swift m mm dart lua pl pm r jl ex exs erl hs clj zig sql graphql gql proto tf hcl nix cmake mk',
  'sh bash zsh fish ps1 bat cmd hbs njk ejs liquid jinja j2 xsl xslt xsd dtd patch diff csproj sln',
);

/** With the two above, the types that are only counted. A file of any other type is read, or shown to hold no prose, or skipped. */
const NO_DOCUMENTS = listOf(
  // Drawings, sound, film and fonts
  'ai sketch fig drawio excalidraw dot puml mmd mp3 wav flac ogg m4a aac opus mp4 m4v mov avi mkv webm wmv ttf otf woff woff2 eot',
  // Settings, logs and keys
  'log toml ini cfg conf env lock mod sum webmanifest pem crt cer pub sig asc sha256 md5 lnk url',
  // Programs and models
  'exe dll so dylib o a class jar pyc wasm node npy npz onnx safetensors gguf pt faiss',
);

/** Files of tools. Their descriptions and licence terms are no part of a corpus. */
const TOOL_FILE = new RegExp(
  `^(?:${[
    '(?:licen[cs]e|copying|notice|authors)(?:-[\\w.]+)?|codeowners|cname|_redirects|_headers|thumbs\\.db',
    '(?:make|docker|container|gem|rake|proc|pip|just|jenkins|vagrant)file(?:\\..+)?',
    '(?:package|package-lock|composer|deno|biome|renovate|vercel|manifest|_category_|[jt]sconfig(?:\\..+)?|.+\\.schema)\\.jsonc?',
    '(?:mkdocs|_config|(?:docker-)?compose|pnpm-.+|antora|action|azure-pipelines)\\.ya?ml|pom\\.xml',
    // Word keeps "~$manual.docx" beside an open document.
    '~\\$.*',
  ].join('|')})$`,
  'i',
);

/** A larger file of an unknown type is not searched for prose, and so is skipped. */
export const LARGEST_SEARCHED = 8 * 1024 * 1024;

export const isArchive = (path: string): boolean => formatOf(path) === 'zip';
export const isTable = (path: string): boolean => ['csv', 'tsv'].includes(formatOf(path));
/** An address that ends in ".php" names a page. */
export const isSourceCode = (name: string): boolean => SOURCE_CODE.has(formatOf(name)) && !name.includes('://');
export const isToolFile = (path: string): boolean => TOOL_FILE.test(basename(path));

/** What a file is by its name. An `other` is only counted, and an `unknown` may hold prose that no reader takes. */
export function typeByName(path: string, ocr: boolean): Input['kind'] | 'other' | 'unknown' {
  const [format, kind] = [formatOf(path), isArchive(path) ? 'document' : kindOf(path)];
  if (PICTURES.has(format)) return (ocr && kind) || 'other';
  if (kind !== undefined) return basename(path).startsWith('~$') ? 'other' : kind;
  return SOURCE_CODE.has(format) || NO_DOCUMENTS.has(format) || isToolFile(path) ? 'other' : 'unknown';
}

/** Passes a file of an unknown type only where it is a script, or text without prose. `bytes` is absent for a large one. */
export function refuseUnreadProse(path: string, bytes: Buffer | undefined): void {
  if (bytes) refusePointer(bytes);
  refuseCloudLink(path);
  const format = formatOf(path);
  const text = bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
  const hasProse = /^ya?ml$/.test(format) ? yamlHoldsProse : /^json[c5]$/.test(format) ? dataHoldsProse : holdsProse;
  if (text !== undefined && (text.startsWith('#!/') || !hasProse(text))) return;
  const type = format === '' ? 'files without an extension' : `.${format} files`;
  throw new UnreadableFile('unsupported', `dedup does not read ${type}; convert it, or leave it out with --exclude`);
}
