import type { Background } from '../../evidence/background.js';
import type { Move } from '../../findings/moves.js';
import type { TextPairs } from '../../findings/text-links.js';
import type { Corpus } from '../../model/corpus.js';
import { hashBytes, hashTextToBits } from '../../text/hash.js';
import { membersOf } from '../../versions/families.js';
import { codeVersion } from '../ingest/code-version.js';

/**
 * A comparison's key is a hash of all that it can see: its documents whole, their other versions, and what holds for the
 * corpus. Objects go in whole, less the fields named here, so a new field is covered unless someone takes it out.
 * The audit's own numbers stay out, since one added file shifts them all.
 */
export class ComparisonKeys {
  private readonly corpus: Corpus;
  private readonly ofDocument: BigUint64Array;

  /** `contents` tell each document's statements from any others. */
  constructor(background: Background, contents: string[]) {
    const { corpus, versions, strangers, byDocument, settings, ...ofBackground } = background;
    const { families, successors, records, ...ofVersions } = versions;
    const common = hashOf([codeVersion(), process.versions, { ...settings, threads: undefined }, ofBackground, ofVersions]);
    const nameOf = (document: number | undefined): unknown =>
      document === undefined ? undefined : [corpus.documents[document].name, corpus.documents[document].scope];

    const own = corpus.documents.map(({ firstChunk, firstStatement, copyOf, ...document }, index) => {
      const successor = successors.get(index);
      const replacedBy = successor && { ...successor, document: nameOf(successor.document) };
      return hashOf([common, contents[index], document, nameOf(copyOf), replacedBy, records.get(index)]);
    });
    this.corpus = corpus;
    this.ofDocument = BigUint64Array.from(own);
    for (const family of families) {
      const ofFamily = hashOf({
        ...family,
        steps: family.steps.map((step) => step.map((member) => own[member])),
        unplaced: family.unplaced.map((member) => own[member]),
        doubts: family.doubts?.map((doubt) => ({ ...doubt, document: own[doubt.document], other: own[doubt.other] })),
      });
      for (const member of membersOf(family)) this.ofDocument[member] = combine(own[member], ofFamily, 0);
    }
  }

  ofRevisions(revisions: [number, number][]): BigUint64Array {
    return BigUint64Array.from(revisions, ([older, newer]) => combine(this.ofDocument[older], this.ofDocument[newer], 0));
  }

  ofMoves(moves: Move[]): BigUint64Array {
    const { documents, documentOf } = this.corpus;
    return BigUint64Array.from(moves, ({ older, newer, statements }) => {
      const places = statements.map((statement) => {
        const document = documentOf[statement];
        return 2 * (statement - documents[document].firstStatement) + Number(document === newer);
      });
      return combine(combine(this.ofDocument[older], this.ofDocument[newer], 0), hashTextToBits(places.join()), 0);
    });
  }

  ofTextPairs(pairs: TextPairs): BigUint64Array {
    const known = new Map<number, bigint>();
    const ofText = (text: number): bigint => {
      const key = known.get(text) ?? this.ofPlaces(text);
      known.set(text, key);
      return key;
    };
    const keys = new BigUint64Array(pairs.length / 3);
    for (let at = 0; at < pairs.length; at += 3) keys[at / 3] = combine(ofText(pairs[at]), ofText(pairs[at + 1]), pairs[at + 2]);
    return keys;
  }

  private ofPlaces(text: number): bigint {
    const { occurrences, documentOf, documents } = this.corpus;
    let key = 0n;
    for (const statement of occurrences(text)) {
      const document = documentOf[statement];
      key = combine(key, this.ofDocument[document], statement - documents[document].firstStatement);
    }
    return key;
  }
}

function hashOf(value: unknown): bigint {
  return hashTextToBits(JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}` : listed(part))));
}

/** JSON would write a Set or a Map as {}. */
const listed = (part: unknown): unknown => (part instanceof Set || part instanceof Map ? [...part] : part);

const parts = new BigUint64Array(3);
const partsAsBytes = new Uint8Array(parts.buffer);

function combine(first: bigint, second: bigint, third: number): bigint {
  parts[0] = first;
  parts[1] = second;
  parts[2] = BigInt(third);
  return hashBytes(partsAsBytes);
}
