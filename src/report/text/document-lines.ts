import type { Replacement } from '../../model/audit.js';
import { namesPhrase, namesSetting } from '../name-proposals.js';
import { nameWithin } from '../names.js';
import {
  figure,
  NAMES_ADVICE,
  NOT_REPLACED_ADVICE,
  notReplacedPhrase,
  overlapPhrase,
  removalPhrase,
  replacementPhrase,
  reportCommand,
  skippedPhrase,
} from '../phrases.js';
import type { Selection } from '../selection.js';
import type { Screen } from './screen.js';

const ENTRIES_SHOWN = 10;
const NAMES_SHOWN = 5;
const OVERLAPS_SHOWN = 5;
const REMOVALS_SHOWN = 5;
const SKIPPED_SHOWN = 50;

/** What concerns whole documents: which replace which, which are identical, and what was left out of them. */
export function* documentLines(selection: Selection, screen: Screen): Iterable<string> {
  const { overview, options } = selection;
  function* section<T>(title: string, entries: T[], limit: number, lines: (shown: T[]) => Iterable<string>): Iterable<string> {
    if (entries.length === 0) return;
    const shown = options.all ? entries : entries.slice(0, limit);
    yield* screen.title(`${title} (${figure(entries.length)})`);
    yield* lines(shown);
    const rest = entries.length - shown.length;
    if (rest > 0) yield* screen.advice(`and ${figure(rest)} more:`, reportCommand(selection, '--all'), 2);
  }
  const entry = (text: string): string[] => screen.paragraph(text, 2, undefined, 2);
  const namesShown = options.all ? Number.POSITIVE_INFINITY : ENTRIES_SHOWN;

  if (selection.hasDocumentLists) {
    yield* section('Replaced documents', overview.replacements, ENTRIES_SHOWN, (shown) => replacementLines(shown, screen));
    yield* section('Not marked as replaced', selection.notReplaced(), ENTRIES_SHOWN, (shown) => [
      ...shown.flatMap((unmarked) => entry(notReplacedPhrase(unmarked, screen.folder))),
      ...screen.paragraph(NOT_REPLACED_ADVICE, 2, screen.paint.dim),
    ]);
    yield* section('Names to confirm', selection.proposedNames(), NAMES_SHOWN, (shown) => [
      ...screen.paragraph(NAMES_ADVICE, 2, screen.paint.dim),
      ...shown.flatMap((proposal) => [
        ...entry(namesPhrase(proposal)),
        ...screen.paragraph(namesSetting(proposal, overview.settings.names), 4, screen.paint.cyan),
      ]),
    ]);
    yield* section('Identical documents', overview.identicalDocuments, ENTRIES_SHOWN, (shown) =>
      shown.flatMap((names) =>
        entry(
          identicalPhrase(
            names.map((name) => nameWithin(screen.folder, name)),
            namesShown,
          ),
        ),
      ),
    );
    yield* section('Documents that overlap', overview.overlaps, OVERLAPS_SHOWN, (shown) =>
      shown.flatMap((overlap) => entry(overlapPhrase(overlap, screen.folder))),
    );
    yield* section('Removed while reading, though other pipelines may index it', overview.removed, REMOVALS_SHOWN, (shown) =>
      shown.map((removal) => screen.line(removalPhrase(removal), 2)),
    );
  }
  yield* section('Skipped', overview.skipped, SKIPPED_SHOWN, (shown) => shown.map(skippedPhrase).flatMap(entry));
}

/** Documents whose order rests on the same thing stand together, so that it is said once. */
function* replacementLines(replacements: Replacement[], screen: Screen): Iterable<string> {
  for (const evidence of new Set(replacements.map((replacement) => replacement.evidence))) {
    const alike = replacements.filter((replacement) => replacement.evidence === evidence);
    for (const replacement of alike) yield* screen.paragraph(replacementPhrase(replacement, screen.folder), 2, undefined, 2);
    yield* screen.paragraph(`${alike.length > 1 ? `Order of these ${alike.length}` : 'Order'}: ${evidence}`, 4, screen.paint.dim);
  }
}

function identicalPhrase(names: string[], limit: number): string {
  const rest = names.length > limit ? ` and ${figure(names.length - limit)} more` : '';
  return names.slice(0, limit).join(' = ') + rest;
}
