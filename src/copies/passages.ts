import type { Groups } from '../match/groups.js';
import type { PrintedCorpus } from '../match/printed-corpus.js';
import { mix } from '../match/prints.js';
import type { Repeat } from '../model/repeats.js';
import { chunkLength } from './duplicates.js';
import { byFrequency, countDocuments, repeatsBeyondCopies } from './repeated.js';

const LONGEST_PASSAGE = 2000;
/** A chunk that is longer than a passage by no more than this holds nothing else but punctuation or a list mark. */
const SLACK = 8;

/** Runs of statements that always stand together, in chunks that are not all duplicates of one another. */
export function repeatedPassages(corpus: PrintedCorpus, duplicates: Groups, minLength: number): Repeat[] {
  const { byText, textOf, chunkOf } = corpus;
  const passages: Repeat[] = [];
  const isTaken = new Uint8Array(byText.count);
  // Texts are numbered by first occurrence, so a run is met at its start.
  for (let text = 0; text < byText.count; text++) {
    if (byText.size(text) < 2 || isTaken[text] || corpus.lengthOf[byText.first(text)] === 0) continue;
    const members = byText.members(text);
    const home = duplicates.classOf[chunkOf[members[0]]];
    if (members.every((statement) => duplicates.classOf[chunkOf[statement]] === home)) continue;

    let [statements, characters] = [1, corpus.lengthOf[members[0]]];
    while (characters < LONGEST_PASSAGE && runGoesOn(corpus, members, statements)) {
      isTaken[textOf[members[0] + statements]] = 1;
      characters += 1 + corpus.lengthOf[members[0] + statements++];
    }
    const isInside = members.some((statement) => chunkLength(corpus, chunkOf[statement]) > characters + SLACK);
    if (characters < Math.max(minLength, 1) || !isInside || !repeatsBeyondCopies(corpus, members, corpus.documentOf)) continue;
    const documents = countDocuments(members, corpus.documentOf);
    const { idHigh, idLow } = idOfRun(corpus, members[0], statements);
    passages.push({ idHigh, idLow, members, documents, characters, statements });
  }
  return passages.sort(byFrequency);
}

/** Whether one text follows every occurrence, stands nowhere else, and shares a chunk with the run at least once. */
function runGoesOn(corpus: PrintedCorpus, starts: Uint32Array, offset: number): boolean {
  const { byText, textOf, chunkOf, documentOf } = corpus;
  const next = starts[0] + offset;
  if (next >= textOf.length || byText.size(textOf[next]) !== starts.length || corpus.lengthOf[next] === 0) return false;
  return (
    starts.every((start) => textOf[start + offset] === textOf[next] && documentOf[start + offset] === documentOf[start]) &&
    starts.some((start) => chunkOf[start + offset] === chunkOf[start + offset - 1])
  );
}

function idOfRun(corpus: PrintedCorpus, start: number, statements: number): Pick<Repeat, 'idHigh' | 'idLow'> {
  let [idHigh, idLow] = [0, 0];
  for (let statement = start; statement < start + statements; statement++) {
    idHigh = mix(idHigh ^ corpus.hashOf[statement]);
    idLow = mix(idLow ^ corpus.secondHashOfText[corpus.textOf[statement]]);
  }
  return { idHigh, idLow };
}
