import type { Metadata } from '../../model/blocks.js';
import type { ExportRecord } from '../../model/records.js';
import { type Gathered, gather } from './gather.js';
import { withoutLabel } from './label.js';
import type { Shape } from './shape.js';
import { parseEmbedded, valueAt } from './values.js';

/** A record, and what decides whether it is a chunk. */
export interface Reading {
  record: ExportRecord;
  textPath: string[];
  /** Whether a label of `collapse --label` was taken off its text. */
  hasLabel: boolean;
  /** A running header, footer or page number. */
  isFurniture: boolean;
  family?: Family;
}

/** Of a LlamaIndex node. */
interface Family {
  /** It is a whole document or a parent. */
  mayHaveChunks: boolean;
  /** The ids of those that it was cut from. */
  ancestors: string[];
}

const FURNITURE = new Set<unknown>(['Header', 'Footer', 'PageNumber', 'page_header', 'page_footer']);
const RELATIONSHIP = { source: '1', parent: '4', child: '5' };
const MARKDOWN_HEADERS = [1, 2, 3, 4, 5, 6].map((level) => `Header ${level}`);

/** Undefined where the record has no text in the shape's place. */
export function readRecord(value: Metadata, number: number, shape: Shape, around?: Metadata): Reading | undefined {
  const text = valueAt(value, shape.textPath);
  if (typeof text !== 'string') return undefined;
  const gathered = gather(value, text, around);
  const { metadata, roles, node } = gathered;
  const family = node && familyOf(node);
  const page = toCount(roles.page?.value);
  const document = shape.sourcePath
    ? toName(valueAt(value, shape.sourcePath))
    : (documentOf(gathered) ?? familyName(gathered, family));
  const record: ExportRecord = {
    number,
    text: withoutLabel(text, metadata),
    id: toName(roles.id?.value),
    document,
    identity: document === undefined || shape.sourcePath ? undefined : identityOf(document, gathered),
    index: toCount(roles.index?.value),
    start: toCount(roles.start?.value),
    line: toCount(roles.line?.value) || undefined,
    page: (page === undefined ? toCount(roles.pageNumber?.value) : Math.max(1, page + 1 - shape.firstPage)) || undefined,
    heading: headingOf(gathered),
    metadata,
    around,
  };
  const isFurniture = FURNITURE.has(roles.elementType?.value);
  return { record, textPath: shape.textPath, hasLabel: record.text.length < text.length, family, isFurniture };
}

export function mayHaveChunks(value: Metadata): boolean {
  const { node } = gather(value, undefined);
  return node !== undefined && familyOf(node).mayHaveChunks;
}

/** A list is what --merge-field leaves, and starts with the record's own value. */
function toName(field: unknown): string | undefined {
  const value = Array.isArray(field) ? field[0] : field;
  return typeof value === 'number' || (typeof value === 'string' && value.trim() !== '') ? String(value).trim() : undefined;
}

/** Spreadsheets and Pinecone write 3 as "3" or 3.0. LangChain writes -1 for an offset that it could not find. */
function toCount(field: unknown): number | undefined {
  if (field === undefined) return undefined;
  const count = typeof field === 'number' ? field : Number(toName(field));
  return Number.isSafeInteger(count) && count >= 0 ? count : undefined;
}

function documentOf({ roles, metadata }: Gathered): string | undefined {
  const name = toName(roles.document?.value) ?? (isFromAzureIndexer(metadata) ? toName(metadata.title) : undefined);
  const directory = toName(roles.directory?.value);
  if (directory === undefined || name === undefined || name !== metadata.filename) return name;
  return directory === '.' ? name : `${directory.replace(/[/\\]$/, '')}/${name}`;
}

/** Azure AI Search's own indexer puts the file's name into `title`. */
function isFromAzureIndexer(metadata: Metadata): boolean {
  return metadata.parent_id !== undefined && metadata.chunk_id !== undefined;
}

/** Haystack, Docling and others name a file without its folder, so that two files can share the name. */
function identityOf(document: string, { roles, metadata }: Gathered): string | undefined {
  const ofHaystack = metadata.split_id === undefined ? undefined : metadata.source_id;
  const identity = toName(roles.identity?.value ?? ofHaystack ?? (document === metadata.title ? metadata.parent_id : undefined));
  return identity === undefined || identity === document || /[/\\]/.test(document) ? undefined : identity;
}

function familyOf(node: Metadata): Family {
  const related = (kind: string): string | undefined => toName(valueAt(node, ['relationships', kind, 'node_id']));
  const ancestors = [related(RELATIONSHIP.source), related(RELATIONSHIP.parent)].filter((id) => id !== undefined);
  const hasChildren = valueAt(node, ['relationships', RELATIONSHIP.child]) !== undefined;
  const isWhole = ancestors.length === 0 && node.class_name !== 'TextNode';
  return { ancestors, mayHaveChunks: hasChildren || isWhole };
}

function familyName({ roles, node }: Gathered, family?: Family): string | undefined {
  return family?.ancestors[0] ?? (node?.class_name === 'Document' ? toName(roles.id?.value) : undefined);
}

function headingOf({ roles, metadata }: Gathered): string | undefined {
  const value = roles.heading?.value;
  if (value === undefined) {
    if (metadata['Header 1'] === undefined && metadata['Header 2'] === undefined) return undefined;
    return MARKDOWN_HEADERS.flatMap((key) => toName(metadata[key]) ?? []).join(' > ');
  }
  // LlamaIndex writes a path as "/Service/Cooling/".
  const steps = typeof value === 'string' && value === metadata.header_path ? value.split('/') : value;
  const list = typeof steps === 'string' ? (parseEmbedded(steps) ?? steps) : steps;
  return (Array.isArray(list) ? list.flatMap((step) => toName(step) ?? []).join(' > ') : toName(list)) || undefined;
}
