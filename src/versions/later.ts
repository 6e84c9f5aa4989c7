import type { OrderedBy } from '../model/findings.js';
import type { Edition } from './editions.js';
import { compareMarks, type Mark, marksNotIn, STAGE } from './marks.js';
import { effectiveDate, metadataMarks, updateDate } from './metadata-marks.js';
import { marksOfPath } from './paths.js';
import { stageMark, stagesOf } from './stages.js';

/** One piece of evidence for the order of two documents. */
export interface OrderSign {
  /** Whether it makes the second of them the later one. */
  agrees: boolean;
  /**
   * `edition`: it speaks of editions, as a version number does. `date`: any two records have dates too.
   * `hint`: it may contradict other evidence, and proves nothing. Every second file is called "final".
   */
  strength: 'edition' | 'date' | 'hint';
  source: OrderedBy;
  /** "v3 < v4 in the paths" */
  phrase: string;
}

const NUMBERS: Mark['kind'][] = ['release', 'revision'];

/** All that the paths, metadata, titles and texts of two documents say about their order, the most telling first. */
export function orderSigns(a: Edition, b: Edition): OrderSign[] {
  const compare = (
    marksOf: (edition: Edition) => (Mark | undefined)[],
    kinds: Mark['kind'][],
    strength: OrderSign['strength'],
    place: string,
  ): OrderSign[] => {
    const [inA, inB] = [a, b].map((edition) =>
      marksOf(edition).flatMap((mark) => (mark && kinds.includes(mark.kind) ? mark : [])),
    );
    const order = compareMarks(inA, inB);
    return order ? [sign(order < 0, strength, place, marksNotIn(inA, inB), marksNotIn(inB, inA))] : [];
  };
  const inPath = ({ path }: Edition): Mark[] => marksOfPath(path);
  const inMetadata = ({ document }: Edition): Mark[] => metadataMarks(document.metadata);
  const inTitle = ({ title }: Edition): Mark[] => title.marks;

  const pathDates = compare(inPath, ['date'], 'date', 'paths');
  const byPath = [...compare(inPath, NUMBERS, 'edition', 'paths'), ...pathDates];
  const numbers = [
    ...compare(inMetadata, NUMBERS, 'edition', 'metadata'),
    // In a title the number may be a product's: "Orbit 2.0 user guide".
    ...compare(inTitle, NUMBERS, 'date', 'titles'),
    ...compare(({ text }) => [text?.release], NUMBERS, 'edition', 'texts'),
  ];
  const updates = pathDates.length > 0 ? 'date' : 'edition';
  const dates = [
    ...compare(({ document }) => [effectiveDate(document.metadata)], ['date'], 'edition', 'metadata'),
    ...compare(({ text }) => [text?.effective], ['date'], 'edition', 'texts'),
    ...compare(({ document }) => [updateDate(document.metadata)], ['date'], updates, 'metadata'),
    ...compare(({ text }) => [text?.updated], ['date'], updates, 'texts'),
    ...compare(inTitle, ['date'], 'date', 'titles'),
  ];
  const anyDate = (edition: Edition): (Mark | undefined)[] => {
    const { text } = edition;
    return [inMetadata(edition).find(({ kind }) => kind === 'date') ?? text?.effective ?? text?.updated ?? text?.dated];
  };
  const otherDates = dates.length > 0 ? [] : compare(anyDate, ['date'], 'date', 'documents');
  return [...byPath, ...stageSigns(a, b, byPath.length + numbers.length > 0), ...numbers, ...dates, ...otherDates];
}

function stageSigns(a: Edition, b: Edition, areNumbered: boolean): OrderSign[] {
  const [stageA, stageB] = [a, b].map(stageOf);
  if (stageA === stageB) return [];
  const [older, newer] = stageA < stageB ? [a, b] : [b, a];
  const marks = [a, b].map((edition) => stagesOf(edition).filter(({ rank }) => rank[0] === stageOf(edition)));
  const isInPath = marks.flat().some(({ text }) => [a, b].some(({ document }) => document.name.toLowerCase().includes(text)));
  const signed = (strength: OrderSign['strength']): OrderSign[] => [
    sign(older === a, strength, isInPath ? 'paths' : 'metadata', marks[0], marks[1]),
  ];
  if (stageOf(older) === STAGE.retired) return signed('edition');
  // In v2-final beside v3-draft, the stage only says how far each number has come.
  if (areNumbered) return [];
  const isNumbered = marksOfPath(older.path).some(({ kind }) => kind !== 'stage');
  if (stageOf(older) === STAGE.draft) {
    const hasSameNumber = isNumbered && marksOfPath(newer.path).some(({ kind }) => kind !== 'stage');
    // A draft beside an unmarked text may as well be the next edition.
    return hasSameNumber || stagesOf(newer).some(({ text }) => text.endsWith('final')) ? signed('edition') : [];
  }
  const isLiveFolder = /(?:^|\/)(?:latest|current)\//i.test(newer.document.name);
  return signed(isNumbered && isLiveFolder ? 'date' : 'hint');
}

/** The lowest, so that archive/terms-final is retired. */
function stageOf(edition: Edition): number {
  return [STAGE.retired, STAGE.draft, STAGE.latest, STAGE.fresh].find((stage) => stageMark(edition, stage)) ?? 0;
}

function sign(agrees: boolean, strength: OrderSign['strength'], place: string, a: Mark[], b: Mark[]): OrderSign {
  const names = (agrees ? [a, b] : [b, a]).map((marks) => [...new Set(marks.map(({ text }) => text))].join(' ') || 'no mark');
  return { agrees, strength, source: place === 'paths' ? 'path' : 'metadata', phrase: `${names.join(' < ')} in the ${place}` };
}
