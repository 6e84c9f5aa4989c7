/** Repeated texts as numbers. Their text and sources are read from disk only for those that a report shows. */
export interface Repeat {
  idHigh: number;
  idLow: number;
  /** Chunks or, for a passage, the statements that start it. */
  members: Uint32Array;
  documents: number;
  characters: number;
  /** How many statements a passage has; 0 for whole chunks. */
  statements: number;
}
