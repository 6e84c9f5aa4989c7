import { readFileSync, statSync } from 'node:fs';
import { unescape as decodePercents } from 'node:querystring';
import type { Metadata } from '../model/blocks.js';
import { markedEncoding, strictDecoder } from '../text/decoder.js';
import { isObject, nestsTooDeeply, parseRecord } from './exports/values.js';

/** Bedrock and Kendra keep the metadata of "terms.pdf" in "terms.pdf.metadata.json". */
export const SIDECAR_SUFFIX = '.metadata.json';

/** As Spark, Hive and Arrow name the folders of a partitioned table: "tenant_id=acme". */
const PARTITION = /^([\w.-]+)=(.*)$/;

/** The metadata that a file has from its folders and its sidecar. `name` is its path from the working folder. */
export function surroundingsOf(name: string, sidecar: Buffer | undefined): Metadata | undefined {
  const partitions = name
    .split('/')
    .slice(0, -1)
    .flatMap((folder): [string, string][] => {
      const found = PARTITION.exec(folder);
      return found ? [[found[1], decodePercents(found[2])]] : [];
    });
  if (partitions.length === 0 && sidecar === undefined) return undefined;
  const layers = [...partitions.map((field) => Object.fromEntries([field])), sidecar ? sidecarFields(name, sidecar) : {}];
  return layers.reduce(withSurroundings, {});
}

/** Where both have a key with different values, both stay: either might name the audience. */
export function withSurroundings(own: Metadata, around: Metadata | undefined): Metadata {
  const fields = new Map(Object.entries(own));
  for (const [key, value] of Object.entries(around ?? {})) {
    if (value === undefined) continue;
    let free = key;
    while (fields.get(free) !== undefined && JSON.stringify(fields.get(free)) !== JSON.stringify(value)) free = `around.${free}`;
    fields.set(free, value);
  }
  return around ? Object.fromEntries(fields) : own;
}

/** One that can't be opened is empty, and so no JSON. */
export function readSidecar(path: string): Buffer | undefined {
  try {
    return statSync(path + SIDECAR_SUFFIX, { throwIfNoEntry: false }) && readFileSync(path + SIDECAR_SUFFIX);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENAMETOOLONG' ? undefined : Buffer.alloc(0);
  }
}

export function isSidecar(path: string, exists = (file: string) => statSync(file, { throwIfNoEntry: false })?.isFile()): boolean {
  return path.endsWith(SIDECAR_SUFFIX) && exists(path.slice(0, -SIDECAR_SUFFIX.length)) === true;
}

/** A sidecar that can't be parsed may name any audience, so it gives its file a field that no other has. */
function sidecarFields(name: string, bytes: Buffer): Metadata {
  const value = parseSidecar(bytes);
  if (!isObject(value)) return { unreadable_sidecar: name + SIDECAR_SUFFIX };
  const { metadataAttributes, Attributes, ...others } = value;
  const inner = [metadataAttributes, Attributes].filter(isObject).map((attributes) => {
    return Object.fromEntries(Object.entries(attributes).map(([key, attribute]) => [key, plainValue(attribute)]));
  });
  return inner.reduce(withSurroundings, others);
}

function parseSidecar(bytes: Buffer): unknown {
  try {
    const decode = strictDecoder(markedEncoding(bytes) ?? 'UTF-8');
    const value = parseRecord(decode(bytes) + decode());
    return isObject(value) && !nestsTooDeeply(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Bedrock's long form is {"value": {"type": "STRING", "stringValue": "acme"}, "includeForEmbedding": true}. */
function plainValue(attribute: unknown): unknown {
  if (!isObject(attribute) || !isObject(attribute.value) || !('includeForEmbedding' in attribute)) return attribute;
  const { type: _type, ...typed } = attribute.value;
  return Object.keys(typed).length === 1 ? Object.values(typed)[0] : attribute;
}
