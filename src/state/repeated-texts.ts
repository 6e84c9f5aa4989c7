import type { Query } from '../model/audit.js';
import type { Statement } from '../model/corpus.js';
import { LISTED_SOURCES, type Place, type RepeatedText } from '../model/findings.js';
import type { Repeat } from '../model/repeats.js';
import { batches, range } from '../text/batches.js';
import { idOfRepeat } from './repeat-table.js';
import type { Texts } from './texts.js';

const SOURCES_AT_ONCE = 8192;

/** Reads the text and the sources of the repeats that the query asks for. */
export function* repeatedTexts(repeats: Iterable<Repeat>, texts: Texts, query: Query): Iterable<RepeatedText> {
  const most = query.allSources ? undefined : LISTED_SOURCES;
  const listed = ({ members }: Repeat): Uint32Array => members.subarray(0, query.firstSourceOnly ? 1 : most);
  for (const batch of batches(select(repeats, texts, query), SOURCES_AT_ONCE, (repeat) => listed(repeat).length)) {
    const members = batch.flatMap((repeat) => [...listed(repeat)]);
    const read = batch[0].statements > 0 ? readPassages(batch, members, texts) : readChunks(members, texts);
    for (const repeat of batch) {
      const text = read.textOf(repeat);
      const sources = Array.from(listed(repeat), (member) => read.sourceOf(member, text));
      yield { id: idOfRepeat(repeat), text, count: repeat.members.length, documents: repeat.documents, sources };
    }
  }
}

function* select(
  repeats: Iterable<Repeat>,
  texts: Texts,
  { limit = Number.POSITIVE_INFINITY, document }: Query,
): Iterable<Repeat> {
  let left = limit;
  for (const repeat of repeats) {
    if (left <= 0) return;
    const nameOf = (member: number): string =>
      repeat.statements > 0 ? texts.statementDocument(member) : texts.chunkDocument(member);
    if (document && !repeat.members.some((member) => document(nameOf(member)))) continue;
    left--;
    yield repeat;
  }
}

interface Read {
  textOf(repeat: Repeat): string;
  sourceOf(member: number, commonText: string): Place;
}

function readChunks(members: number[], texts: Texts): Read {
  const chunks = texts.placedChunks(members);
  const at = (member: number): { text: string; place: Place } => chunks.get(member) as { text: string; place: Place };
  return {
    textOf: (repeat) => at(repeat.members[0]).text,
    sourceOf: (member, commonText) => {
      const { text, place } = at(member);
      return text === commonText ? place : { ...place, text };
    },
  };
}

function readPassages(batch: Repeat[], members: number[], texts: Texts): Read {
  const runOf = ({ members: [start], statements }: Repeat): number[] => [...range(start, start + statements)];
  const loaded = texts.statements([...members, ...batch.flatMap(runOf)]);
  return {
    textOf: (repeat) =>
      runOf(repeat)
        .map((statement) => loaded.get(statement) as Statement)
        .map(({ kind, text }, at) => (at === 0 ? '' : kind === 'row' || kind === 'code' ? '\n' : ' ') + text)
        .join(''),
    sourceOf: (member) => loaded.get(member)?.place as Place,
  };
}
