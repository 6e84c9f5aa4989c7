import type { Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import type { Overview, Replacement } from '../model/audit.js';
import type { Quotation } from '../model/findings.js';
import type { Repeat } from '../model/repeats.js';
import { copiesByDocument, documentOverlaps, identicalDocuments } from './by-document.js';
import { proposeCopies } from './copy-groups.js';
import { groupDuplicates } from './duplicates.js';
import { Meanings } from './meanings.js';
import { repeatedPassages } from './passages.js';
import { findQuotations } from './quotations.js';
import { byFrequency, repeatedChunks, repeatsBeyondCopies } from './repeated.js';

export interface Copies extends Pick<Overview, 'identicalDocuments' | 'copiesByDocument' | 'overlaps'> {
  duplicates: Groups;
  distinctChunks: number;
  /** Most frequent first. */
  repeated: Repeat[];
  underFloor: Repeat[];
  passages: Repeat[];
  quotations: Quotation[];
  copyGroups: Uint32Array;
}

interface Judged {
  sameMeaning: [number, number][];
  contained: [number, number][];
  replacements: Replacement[];
}

/** Everything that stands in the corpus more than once: documents, chunks, passages and quotations. */
export function findCopies(corpus: PrintedCorpus, { sameMeaning, contained, replacements }: Judged, minLength: number): Copies {
  const duplicates = groupDuplicates(corpus);
  const meanings = new Meanings(corpus, sameMeaning);
  const repeats = repeatedChunks(corpus, duplicates).sort(byFrequency);
  const counted = repeats.filter(({ characters }) => characters >= minLength);
  const listed = repeats.filter(({ members }) => repeatsBeyondCopies(corpus, members, corpus.documentOfChunk));
  return {
    duplicates,
    distinctChunks: counted.reduce((distinct, { members }) => distinct - (members.length - 1), corpus.documentOfChunk.length),
    repeated: listed.filter(({ characters }) => characters >= minLength),
    underFloor: listed.filter(({ characters }) => characters < minLength),
    passages: repeatedPassages(corpus, duplicates, minLength),
    quotations: findQuotations(corpus, duplicates, meanings, contained, minLength),
    copyGroups: proposeCopies(corpus, duplicates, meanings, replacements, minLength),
    identicalDocuments: identicalDocuments(corpus.documents),
    copiesByDocument: copiesByDocument(corpus, counted),
    overlaps: documentOverlaps(corpus, counted),
  };
}
