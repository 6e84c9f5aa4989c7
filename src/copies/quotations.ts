import { identityForm } from '../compare/identity.js';
import { foldCharacters } from '../language/fold.js';
import type { Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import type { Place, Quotation, Side } from '../model/findings.js';
import { batches, textsAtOnce } from '../text/batches.js';
import { hashText } from '../text/hash.js';
import { compareText } from '../text/order.js';
import { chunkLength, overlap } from './duplicates.js';
import type { Meanings } from './meanings.js';

/** Keeps the search linear where many chunks are made of the same few common sentences. */
const MOST_CHUNKS_SOUGHT_BY_A_STATEMENT = 32;
const WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;

/** A group of duplicate chunks, and the groups that may contain it. */
type Proposal = [quoted: number, quoting: number[]];

/** Chunks that stand whole inside longer ones. `contained` holds pairs of texts of which one holds the other. */
export function findQuotations(
  corpus: PrintedCorpus,
  duplicates: Groups,
  meanings: Meanings,
  contained: [number, number][],
  minLength: number,
): Quotation[] {
  const proposals = propose(corpus, duplicates, meanings, contained, minLength);
  const quotations: Quotation[] = [];
  for (const batch of batches(proposals, textsAtOnce(corpus.textOf.length), ([, quoting]) => quoting.length + 1)) {
    const texts = corpus.texts.chunkTexts(batch.flat(2).map((group) => duplicates.first(group)));
    const textOf = (group: number): string => texts.get(duplicates.first(group)) as string;
    const contains = containmentTest(textOf);
    const confirmed = batch
      .map(([quoted, quoting]): Proposal => [quoted, quoting.filter((group) => contains(group, quoted))])
      .filter(([, quoting]) => quoting.length > 0);
    const places = corpus.texts.chunkPlaces([...new Set(confirmed.flat(2))].flatMap((group) => [...duplicates.members(group)]));
    const sideOf = (groups: number[]): Side => {
      const sources = groups.flatMap((group, at) =>
        Array.from(duplicates.members(group), (chunk) => ({
          ...(places.get(chunk) as Place),
          text: at > 0 ? textOf(group) : undefined,
        })),
      );
      return { text: textOf(groups[0]), changed: [], spans: [], superseded: false, sourceCount: sources.length, sources };
    };
    for (const [quoted, quoting] of confirmed) quotations.push(quotation(sideOf([quoted]), sideOf(quoting)));
  }
  return quotations.sort((a, b) => b.sides[1].sourceCount - a.sides[1].sourceCount || compareText(a.id, b.id));
}

function quotation(quoted: Side, quoting: Side): Quotation {
  return {
    verdict: 'quotation',
    id: hashText(`quotation ${quoted.text}`),
    why: 'The first text stands whole inside the second.',
    similarity: Math.round((100 * quoted.text.length) / quoting.text.length) / 100,
    sides: [quoted, quoting],
  };
}

function* propose(
  corpus: PrintedCorpus,
  duplicates: Groups,
  meanings: Meanings,
  contained: [number, number][],
  minLength: number,
): Iterable<Proposal> {
  const partners = partnerMeanings(corpus, meanings, contained);
  const searches = new Uint8Array(corpus.textCount);
  for (let group = 0; group < duplicates.count; group++) {
    const chunk = duplicates.first(group);
    const [start, end] = [meanings.start(chunk), meanings.end(chunk)];
    if (start === end || chunkLength(corpus, chunk) < minLength) continue;
    const anchor = rarestStatement(meanings, partners, start, end);
    const meaning = meanings.of(anchor);
    const isOnlyHere = meanings.frequency(meaning) <= duplicates.size(group) && !partners.has(meaning);
    if (isOnlyHere || searches[meaning] === MOST_CHUNKS_SOUGHT_BY_A_STATEMENT) continue;
    searches[meaning]++;

    const quoting = new Set<number>();
    for (const sought of [meaning, ...(partners.get(meaning) ?? [])]) {
      for (const statement of meanings.statements(sought)) {
        const other = corpus.chunkOf[statement];
        const hasRoom = statement - meanings.start(other) >= anchor - start && meanings.end(other) - statement >= end - anchor;
        const isLonger = chunkLength(corpus, other) > chunkLength(corpus, chunk) && duplicates.classOf[other] !== group;
        if (hasRoom && isLonger && !overlap(corpus, chunk, other)) quoting.add(duplicates.classOf[other]);
      }
    }
    if (quoting.size > 0) yield [group, [...quoting].sort((a, b) => a - b)];
  }
}

/** Only a chunk's first and last statements can be parts of longer ones, so any other occurs wherever the chunk does. */
function rarestStatement(meanings: Meanings, partners: Map<number, number[]>, start: number, end: number): number {
  const frequency = (statement: number): number =>
    meanings.frequency(meanings.of(statement)) + (partners.get(meanings.of(statement))?.length ?? 0);
  const [from, to] = end - start > 2 ? [start + 1, end - 1] : [start, end];
  let rarest = from;
  for (let statement = from + 1; statement < to; statement++) if (frequency(statement) < frequency(rarest)) rarest = statement;
  return rarest;
}

function partnerMeanings(corpus: PrintedCorpus, meanings: Meanings, contained: [number, number][]): Map<number, number[]> {
  const partners = new Map<number, number[]>();
  for (const pair of contained) {
    const [a, b] = pair.map((text) => corpus.byText.first(text));
    const [shorter, longer] = corpus.lengthOf[a] < corpus.lengthOf[b] ? [a, b] : [b, a];
    const known = partners.get(meanings.of(shorter));
    if (known) known.push(meanings.of(longer));
    else partners.set(meanings.of(shorter), [meanings.of(longer)]);
  }
  return partners;
}

/** Whether one group's text holds another's. Forms are slow to make, and a text may be in many proposals. */
function containmentTest(textOf: (group: number) => string): (outer: number, inner: number) => boolean {
  const onceForEach = (make: (text: string) => string): ((group: number) => string) => {
    const made = new Map<number, string>();
    return (group) => {
      if (!made.has(group)) made.set(group, make(textOf(group)));
      return made.get(group) as string;
    };
  };
  const [lettersOf, formOf] = [asciiLetters, identityForm].map(onceForEach);
  return (outer, inner) =>
    holdsWholeWords(textOf(outer).trim(), textOf(inner).trim()) ||
    (lettersOf(outer).includes(lettersOf(inner)) && holdsWholeWords(formOf(outer), formOf(inner)));
}

/** A text's form keeps all of these, so they refute most proposals without it. */
function asciiLetters(text: string): string {
  return foldCharacters(text)
    .toLowerCase()
    .replace(/[^a-z]+/g, '');
}

/** "wait 5" is not inside "wait 50". */
function holdsWholeWords(outer: string, inner: string): boolean {
  const at = inner === '' || inner.length >= outer.length ? -1 : outer.indexOf(inner);
  const joins = (offset: number): boolean =>
    WORD_CHARACTER.test(outer.charAt(offset - 1)) && WORD_CHARACTER.test(outer.charAt(offset));
  return at >= 0 && !joins(at) && !joins(at + inner.length);
}
