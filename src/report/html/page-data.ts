import type { Overview, SimilarityBand } from '../../model/audit.js';
import type { Span } from '../../model/blocks.js';
import type { Decided, Mark } from '../../model/decisions.js';
import type { Contribution, FindingVerdict, OrderedBy, Relation, Source } from '../../model/findings.js';
import type { Unmarked } from '../../versions/unmarked.js';
import type { Piece } from '../marked-text.js';
import type { Status } from '../options.js';
import type { Surroundings } from '../surroundings.js';

// What the page's script is given. It is no contract: the data and the script that reads it travel in one file.

export interface PageSide {
  text: string;
  spans: Span[];
  context?: string;
  superseded: boolean;
  sourceCount: number;
  sources: Source[];
  /** The text around its first source. */
  around?: Surroundings;
}

export interface PageFinding {
  id: string;
  verdict: FindingVerdict;
  kinds: string[];
  change: string;
  why: string;
  relation?: Relation;
  orderedBy?: OrderedBy | null;
  confidence?: number;
  evidence?: Contribution[];
  recurs?: string;
  status?: Status;
  /** What the baseline said when the report was made. */
  decided?: Decided;
  sideCount: number;
  sides: PageSide[];
  /** Of every source, listed or not. */
  documents: string[];
  owners?: string[];
}

export interface PageText {
  id: string;
  text: string;
  count: number;
  documents: number;
  sources: Source[];
}

/** The most frequent texts of the whole report, of one document or of one owner. */
export interface TopTexts {
  total: number;
  /** Places in `PageTexts.texts`. */
  top: number[];
}

export interface PageTexts {
  texts: PageText[];
  whole: TopTexts;
  byDocument: [string, TopTexts][];
  byOwner: [string, TopTexts][];
}

export interface PageBand extends Omit<SimilarityBand, 'examples'> {
  examples: [Piece[], Piece[]][];
}

/** The start of a list that may be too long to carry. */
export interface Capped<T> {
  rows: T[];
  total: number;
}

type DocumentLists = 'skipped' | 'identicalDocuments' | 'removed' | 'replacements' | 'copiesByDocument' | 'overlaps';

/** What speaks of the corpus as a whole. */
export type PageCorpus = { [List in DocumentLists]: Capped<Overview[List][number]> } & {
  summary: Overview['summary'];
  copyShare: string;
  notReplaced: Capped<Unmarked>;
  names: Capped<{ phrase: string; setting: string }>;
  threshold: number;
  histogram: PageBand[];
  repeated: PageTexts;
  passage: PageTexts;
};

export interface PageOverview {
  /** The folder that holds every document, with its last "/". The page names it once, and leaves it off their names. */
  folder: string;
  narrowing?: string;
  placeFlags: string[];
  /** Absent in a list that was saved from a page, which holds nothing but its own findings. */
  corpus?: PageCorpus;
  /** The marks that such a list was saved with, and when. */
  handedOn?: { marks: Mark[]; time: number };
}
