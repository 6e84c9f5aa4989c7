import type { Change } from '../../gate/changes.js';
import type { CheckedConflict, CheckResult } from '../../gate/check.js';
import type { Side } from '../../model/findings.js';
import { excerpt, startOf, toPieces } from '../marked-text.js';
import { changePhrase, counted, figure, placePhrase, shortId, surenessPhrase } from '../phrases.js';
import type { Annotation } from './annotations.js';

export const SKIPPED_SHOWN = 50;
const COPIES_NAMED = 10;
const STATEMENT_LENGTH = 240;

const CAUSES: Record<Change['cause'], string> = {
  'not-accepted': '',
  'new-value': 'The accepted conflict lacks this value.',
  'changed-sides': 'This document was accepted with another value.',
  'went-back': 'The newest version has a value that was superseded before.',
  renamed: 'This document is new, and one that was accepted with another value is gone.',
  drift: 'These statements were equal at the earlier commit.',
};

export function verdictPhrase({ passed, conflicts, unread }: CheckResult): string {
  const count = (test: (conflict: CheckedConflict) => boolean): number => conflicts.filter(test).length;
  const failing = count(({ fails }) => fails);
  const others: [number, string][] = [
    [count(({ status, fails }) => status === 'new' && !fails), 'left out by --fail-on'],
    [count(({ status }) => status === 'maintained'), 'between maintained versions'],
    [count(({ status, decision = 'intended' }) => status === 'accepted' && decision === 'intended'), 'accepted'],
    [count(({ decision }) => decision === 'to-fix'), 'still to fix'],
  ];
  const rest = others.filter(([number]) => number > 0).map(([number, what]) => `${figure(number)} ${what}`);
  const files = new Set(unread.map(({ document }) => document)).size;
  const causes = [failing > 0 && counted(failing, 'new conflict'), files > 0 && `${counted(files, 'file')} not read in full`];
  const verdict = passed
    ? `Passed: no new conflicts${others[0][0] > 0 ? ' that fail' : ''}`
    : `Failed: ${causes.filter(Boolean).join(', ')}`;
  return `${verdict}${rest.length > 0 ? ` (${rest.join(', ')})` : ''}.`;
}

/** "New version conflict (number): ninety → forty" */
export function titlePhrase(conflict: CheckedConflict): string {
  const what = conflict.status === 'maintained' ? 'Maintained versions differ' : `New ${conflict.relation} conflict`;
  const change = changePhrase(conflict);
  return `${what} (${conflict.kinds.join(', ')})${change && `: ${change}`}`;
}

/** Which line changed and why that counts. Empty where neither is known. */
export function changedPhrase({ conflict, subject, isChange }: Annotation): string {
  return isChange ? `Changed: ${placePhrase(subject.place)}. ${causePhrase(conflict)}`.trim() : '';
}

function causePhrase({ change }: CheckedConflict): string {
  return change ? CAUSES[change.cause] : '';
}

export function quotedStatement({ text, spans, context }: Side): string {
  const statement = excerpt(toPieces(text, spans), STATEMENT_LENGTH).map((piece) => piece.text);
  return `"${statement.join('')}"${context ? ` (${startOf(context, STATEMENT_LENGTH)})` : ''}`;
}

/** The note that stands on the changed line, in sentences. */
export function noteLines({ conflict, subject, isChange, copies, copyCount }: Annotation): string[] {
  const named = copies.slice(0, COPIES_NAMED);
  const sides = [...new Set(named.map(({ side }) => side))].map((side) => {
    const places = named.filter((copy) => copy.side === side).map(({ place }) => placePhrase(place));
    return `${isChange ? 'Unchanged' : 'But'} in ${places.join(', ')}: ${quotedStatement(side)}`;
  });
  const id = shortId(conflict.id);
  return [
    `${placePhrase(subject.place)} says: ${quotedStatement(subject.side)}`,
    ...sides,
    copyCount > named.length ? `And in ${counted(copyCount - named.length, 'more place')}: dedup show ${id}` : '',
    causePhrase(conflict),
    `Conflict ${[id, surenessPhrase(conflict)].filter(Boolean).join(', ')}.`,
  ].filter(Boolean);
}
