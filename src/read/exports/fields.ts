/** What the fields of a record are called, in the spelling of `plainName`. In each list, the first one found wins. */

/** Within a rank, two fields that hold different prose are ambiguous. */
export const TEXT_FIELDS = [['pagecontent'], ['text', 'content', 'chunk', 'chunktext']];

/** These hold a chunk's text in some exports, and a name or something else in others, so they count only with prose in them. */
export const POSSIBLE_TEXT_FIELDS = ['document', 'documents', 'contents', 'passage'];

export const ID_FIELDS = ['pk', 'langchainid', 'id', 'elementid', 'chunkid', 'nodeid', 'uuid'];

const BEDROCK_LOCATIONS = [
  'location.s3location.uri',
  ...['web', 'confluence', 'sharepoint', 'salesforce'].map((kind) => `location.${kind}location.url`),
];

export const PLACE_FIELDS = {
  document: [
    ...['source', 'filepath', 'filename', 'origin.filename', 'dlmeta.origin.filename', 'url', 'sourceurl', 'uri', 'sourcefile'],
    ...['xamzbedrockkbsourceuri', ...BEDROCK_LOCATIONS, 'metadatastoragepath', 'metadatastoragename', 'datasource.url'],
    ...['path', 'file', 'document', 'documentname', 'doc', 'refdocid', 'documentid', 'docid', 'sourceid'],
  ],
  identity: ['datasource.url', 'datasourceurl', 'origin.binaryhash', 'dlmeta.origin.binaryhash'],
  directory: ['filedirectory'],
  index: ['chunkindex', 'splitid', 'chunkidx', 'chunknumber', 'chunkno', 'chunk', 'chunkid'],
  start: ['startindex', 'startcharidx', 'splitidxstart', 'startchar', 'charstart', 'startoffset'],
  line: ['loc.lines.from', 'line', 'startline'],
  /** The one page field that may count from 0. */
  page: ['page'],
  pageNumber: [
    ...['pagenumber', 'loc.pagenumber', 'pageno', 'docitems.0.prov.0.pageno', 'dlmeta.docitems.0.prov.0.pageno', 'pagelabel'],
    ...['prov.0.pageno', 'xamzbedrockkbdocumentpagenumber'],
  ],
  heading: ['heading', 'headings', 'dlmeta.headings', 'headerpath', 'section'],
  elementType: ['category', 'type', 'label'],
};

/** Holds what stood around a record in its file, where that could hide the record's own fields. */
export const AROUND = '_export';

/** An id in one of these is usually the document's, which all its chunks share. */
export const METADATA_WRAPPERS = new Set([
  'metadata',
  'metadatas',
  'meta',
  'cmetadata',
  'langchainmetadata',
  'extrainfo',
  AROUND,
]);

/** Objects that only wrap a record's fields. Stores and spreadsheets may hold them as JSON in a string. */
export const WRAPPERS = new Set([
  ...METADATA_WRAPPERS,
  ...['kwargs', 'payload', 'properties', 'fields', 'entity', '_additional'],
  ...['__data__', '_source', '_node_content', 'textresource'],
]);

/** The bookkeeping of LangChain and LlamaIndex, which says nothing about a chunk. */
export const BOOKKEEPING = new Set([
  ...['lc', '__type__', 'class_name', 'relationships', 'excluded_embed_metadata_keys', 'excluded_llm_metadata_keys'],
  ...['text_template', 'metadata_template', 'metadata_separator', 'metadata_seperator'],
]);

const VECTOR_NAME = /^(?:(?:text|dense|sparse)?(?:embedding|vector)s?|sparsevalues)$/;
const FEWEST_DIMENSIONS = 32;

export function isVectorName(name: string): boolean {
  return VECTOR_NAME.test(name);
}

/** For a vector under any other name, such as Pinecone's `values`. A long list of whole numbers may be an access list. */
export function looksLikeVector(name: string, value: unknown[], inMetadata: boolean): boolean {
  const isNamedSo = name === 'values' && !inMetadata;
  if (typeof value[0] !== 'number') return isNamedSo && value.length === 0;
  return isNamedSo || (value.length >= FEWEST_DIMENSIONS && !value.every(Number.isInteger));
}

/** "Page Content", "page_content" and "pageContent" are one name. */
export function plainName(key: string): string {
  return WRAPPERS.has(key) ? key : key.toLowerCase().replace(/[\s_-]/g, '');
}

/** The plain name of a dotted path, without the wrappers that lead to it: "metadata.Tenant_ID" is "tenantid". */
export function unwrappedName(path: string): string {
  const steps = path.split('.').map(plainName);
  while (steps.length > 1 && WRAPPERS.has(steps[0])) steps.shift();
  return steps.join('.');
}
