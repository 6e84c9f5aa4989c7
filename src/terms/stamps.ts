import { hasYear, isYear, readDate } from '../language/dates.js';
import type { Line } from '../language/line.js';
import { referenceTerm, type Term } from './term.js';

/** How many words may stand between a cue and its date: "Copyright Acme Tools Ltd 2024". */
const REACH = 4;

const REVISION = /^(?:rev|revision|issue|edition|ausgabe)$/;
const HISTORY = /^(?:(?:new|added|changed|introduced|deprecated|removed) (?:in|since)|since)(?: \S+)?(?: version)?$/;
/** How many words before its date an act or a ruling is named. */
const CITATION_REACH = 8;

/** Turns the document's own dates and versions into stamps, and the dates of cited acts into labels. */
export function markStamps(line: Line, terms: Term[]): Term[] {
  let reach = -1;
  let namesDocument = false;
  return terms.map((term) => {
    const { value, from, next } = term;
    if (!value) {
      namesDocument ||= line.is(from, 'document');
      if (isStampCue(line, from, namesDocument)) reach = REACH + 1;
      const isRule = term.role === 'obligation' || (term.role === 'bound' && !(reach > REACH + 1 && line.is(from, 'looseBound')));
      reach = isRule ? -1 : reach - term.weight;
      return term;
    }
    const isVersion = value.manner === 'version';
    if (isHistoryNote(line, term)) return referenceTerm('label', line, from, next);
    if (isOwnRevision(line, term) || (reach >= REACH && isYear(line.at(from).text) && !value.unit))
      return referenceTerm('stamp', line, from, next);
    if (!isVersion && !hasYear(value) && !(reach >= REACH && value.name.includes(':'))) return term;
    if (reach >= 0 || isBeforeNotice(line, next) || (isVersion && isOwnVersion(line, from))) {
      // A sentence about the document's own version goes on to say when that was adopted.
      reach = isVersion && line.at(0).word === 'this' ? line.length : Math.max(reach, REACH);
      return referenceTerm('stamp', line, from, next);
    }
    return isCited(line, from) ? referenceTerm('label', line, from, next) : term;
  });
}

function isStampCue(line: Line, index: number, namesDocument: boolean): boolean {
  const { word, gap } = line.at(index);
  if (word === '©' || word === 'copyright' || (word === 'c' && gap.endsWith('(') && isYear(line.at(index + 1).text))) return true;
  if (index === 0 && REVISION.test(word) && line.at(1).type === 'digits') return true;
  const cue = line.match(index, 'stamp');
  // "Updated" alone is a stamp where it opens the line, but not in "keys created in 2020".
  return (
    cue !== undefined &&
    (cue.next > index + 1 || namesDocument || index === 0 || !line.follows(index) || line.startsSentence(index))
  );
}

/** "Changed in version 3.6:" and "Since: v2.1" date a remark. They ask for no version. */
function isHistoryNote(line: Line, { from, value }: Term): boolean {
  const isVersion = value?.manner === 'version' || (!value?.unit && line.at(from).text.includes('.') && value?.kind === 'number');
  return from < 6 && isVersion && HISTORY.test(line.text(0, from).toLowerCase());
}

/** A row of a cover sheet: "Revision | 3". */
function isOwnRevision(line: Line, { from, next }: Term): boolean {
  return (
    from === 2 && next === line.length && line.at(1).text === '|' && (REVISION.test(line.at(0).word) || line.is(0, 'version'))
  );
}

/** "Acme 2024. All rights reserved." */
function isBeforeNotice(line: Line, index: number): boolean {
  return line.at(index + 1).word === 'rights' && line.at(index + 2).word === 'reserved';
}

/** "Version 2.3" as a line of its own, "User Manual v2.3", "This is version 2.3 of the manual". */
function isOwnVersion(line: Line, index: number): boolean {
  const start = line.is(index - 1, 'version') ? index - 1 : index;
  const before = line.is(start - 1, 'copula') ? start - 2 : start - 1;
  // "This version 2.3", "This is Orbit version 2.3"
  const introducesItself =
    start < index && line.at(0).word === 'this' && (start === 1 || (line.is(1, 'copula') && start < 8 && line.isCapitalised(2)));
  if (line.is(before, 'document') || introducesItself || isDatedRelease(line, index)) return true;
  for (let at = index + 1; at < index + 7; at++) {
    if (line.is(at, 'document') && line.is(at - 1, 'determiner')) return true;
    if (line.is(at, 'copula') || line.is(at, 'obligation') || line.is(at, 'bound')) return false;
  }
  return (
    start === 0 &&
    (start < index || line.at(0).word === 'v') &&
    !line.isCounted(line.at(index).word === 'v' ? index + 2 : index + 1)
  );
}

/** "This manual is for Orbit 2.3 (2024-05-01)", "Version 2.3 adopted on 1 May 2024". A version that is asked for has no date. */
function isDatedRelease(line: Line, index: number): boolean {
  const isAboutItself = line.at(0).word === 'this' && line.is(1, 'document');
  const isTitleLine = index === 1 && line.is(0, 'version') && line.at(2).word.endsWith('ed');
  if (!isAboutItself && !isTitleLine) return false;
  return Array.from({ length: line.length - index - 1 }, (_, after) => readDate(line, index + 1 + after)).some(
    (date) => date !== undefined && hasYear(date) && date.next === line.length,
  );
}

/** "the Act of 3 May 1998", "(Smith, 2019)" */
function isCited(line: Line, index: number): boolean {
  const followsAuthor = line.at(index).gap.endsWith(', ') && (line.isCapitalised(index - 1) || line.at(index - 1).word === 'al');
  if (followsAuthor && isYear(line.at(index).text) && line.at(index + 1).gap[0] === ')') return true;
  const before = Array.from({ length: CITATION_REACH }, (_, word) => line.at(index - CITATION_REACH + word).word);
  return line.lexicon.language.citation?.test(before.join(' ')) ?? false;
}
