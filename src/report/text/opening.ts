import { sharedFolder } from '../names.js';
import { narrowingPhrase, summaryPhrase } from '../phrases.js';
import type { Selection } from '../selection.js';
import { Screen, withLineEnds } from './screen.js';

/** A shorter folder stays in every name, so that a terminal can open the place with a click. */
const LONG_FOLDER = 24;

/** The summary with which everything that `report` prints in a terminal opens, and then the body. */
export function* withOpening(selection: Selection, body: (screen: Screen) => Iterable<string>): Iterable<string> {
  const folder = sharedFolder(selection.audit.documents());
  const screen = new Screen(selection.options, folder.length >= LONG_FOLDER ? folder : '');
  yield* withLineEnds([
    ...screen.paragraph(summaryPhrase(selection.audit.overview)),
    ...(screen.folder ? screen.paragraph(`Names are given within ${screen.folder}`, 0, screen.paint.dim) : []),
    ...(selection.isNarrowed ? screen.paragraph(narrowingPhrase(selection)) : []),
  ]);
  yield* withLineEnds(body(screen));
}
