/** A stretch of a string, in UTF-16 units; `end` is exclusive. */
export type Span = [start: number, end: number];

export type BlockKind = 'heading' | 'paragraph' | 'item' | 'row' | 'code';

export const CELL_SEPARATOR = ' | ';

/** The place in a block's text where the source moves on to a later line or page. */
export interface Break {
  offset: number;
  line?: number;
  page?: number;
}

/** What every format becomes. Later stages never see markup. */
export interface Block {
  kind: BlockKind;
  /**
   * Trimmed, never empty, and on one line except for code and for a break that the author meant.
   * An item has no bullet or number in front. A row is its cells joined by CELL_SEPARATOR, empty cells included.
   */
  text: string;
  line?: number;
  page?: number;
  breaks?: Break[];
  /** A heading's level or an item's depth, from 1. */
  level?: number;
  /** An ordered item's mark as the author shows it: "3.", "(b)". */
  marker?: string;
  /** Neighbouring blocks with the same number are one list or table, and so one chunk. */
  group?: number;
  /** A row's column names. The header row is a block too, and has none. */
  columns?: string[];
  /** Inline code, which is compared exactly. */
  code?: Span[];
  /**
   * What a person sees here that did not become text, such as "picture:" and a hash of its bytes, or "icon:fa-lock".
   * Chunks merge only where their traces are equal, and never where one of them is UNREAD.
   */
  traces?: string[];
  /** Words that character recognition is not sure of. They make no conflict. */
  doubtful?: Span[];
  /** It repeats what someone said before, as a mail's quoted reply does. */
  quoted?: boolean;
}

/** The trace of something that was lost or guessed in reading, and that nothing identifies. */
export const UNREAD = 'unread';

export type RemovalKind =
  'header' | 'footer' | 'page-number' | 'line-number' | 'contents' | 'menu' | 'hidden' | 'responsive-copy';

/** Text left out during extraction. It is reported, since other pipelines index such lines. */
export interface Removal {
  kind: RemovalKind;
  /** One example, cut to a line. */
  text: string;
  count: number;
}

export type Metadata = Record<string, unknown>;

export interface Extraction {
  blocks: Block[];
  title?: string;
  /** Front matter or document properties, as JSON values. */
  metadata: Metadata;
  removed: Removal[];
  /** About parts that could not be read. */
  warnings?: string[];
  /** Why some of its pages were not read. The rest is audited, and the file is listed as skipped all the same. */
  unread?: string;
  /** Files that came with it. Each is read as a member of an archive is. */
  attachments?: Attachment[];
}

export interface Attachment {
  /** Unique within its mail, with an extension that tells its type, and with no folder. */
  name: string;
  bytes: Buffer;
}

export interface ReadOptions {
  /** The code page that the user named for this file. */
  encoding?: string;
  /** Set with --ocr. */
  ocr?: {
    cacheFolder: string;
    /** Called after each recognised page, so that a long scan shows progress and doesn't time out. */
    onPage(done: number, total: number): void;
  };
}

/** Throws UnreadableFile where the cause is known. */
export type DocumentReader = (bytes: Buffer, options?: ReadOptions) => Extraction | Promise<Extraction>;
