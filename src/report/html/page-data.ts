import type { Overview, SimilarityBand } from '../../model/audit.js';
import type { Span } from '../../model/blocks.js';
import type { Contribution, FindingVerdict, OrderedBy, Relation, Source } from '../../model/findings.js';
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
  sideCount: number;
  sides: PageSide[];
  /** Of every source, listed or not. */
  documents: string[];
}

export interface PageText {
  id: string;
  text: string;
  count: number;
  documents: number;
  sources: Source[];
}

export interface PageBand extends Omit<SimilarityBand, 'examples'> {
  examples: [Piece[], Piece[]][];
}

type DocumentLists = 'skipped' | 'identicalDocuments' | 'removed' | 'replacements' | 'copiesByDocument' | 'overlaps';

export interface PageOverview extends Pick<Overview, 'summary' | 'counts' | DocumentLists> {
  /** The folder that holds every document, with its last "/". The page names it once, and leaves it off their names. */
  folder: string;
  copyShare: string;
  narrowing?: string;
  threshold: number;
  histogram: PageBand[];
  top: PageText[];
  passages: PageText[];
}
