import type { ExportRecord } from '../../model/records.js';

/** A record, and how it stands to the text before it. */
export interface Step {
  record: ExportRecord;
  /** How far before the end of that text it starts: 0 unless it overlaps. */
  shared: number;
  /** Whether it is believed to come next in the document, with no chunk missing. */
  follows: boolean;
  /** The characters that the splitter dropped before it, where offsets tell. */
  gap?: number;
}
