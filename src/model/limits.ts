const MEGABYTE = 1024 * 1024;

/** Set well above real documents. Chunk exports are streamed, so only their records have a size limit. */
export const LIMITS = {
  documentBytes: 256 * MEGABYTE,
  unpackedBytes: 512 * MEGABYTE,
  /** A CSV or TSV file that is a document. */
  tableBytes: 32 * MEGABYTE,
  recordBytes: 128 * MEGABYTE,
  nesting: 512,
  /** Notion's export is an archive of archives. */
  archiveNesting: 4,
} as const;
