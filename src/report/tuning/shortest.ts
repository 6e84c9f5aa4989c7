import type { RepeatedText } from '../../model/findings.js';
import { repeatedJson } from '../json/shapes.js';
import { figure } from '../phrases.js';
import type { Selection } from '../selection.js';
import { repeatedTable } from '../text/repeated-table.js';
import type { Screen } from '../text/screen.js';
import { auditCommand, type View } from './view.js';

const LENGTH_COLUMN = { name: 'length', cell: (text: RepeatedText) => figure(text.text.length) };

export function shortestView(selection: Selection): View {
  const { minLength } = selection.overview.settings;
  const { under, above } = splitAtFloor(selection, minLength);
  const shown = spread(under, selection.options.all ? under.length : selection.options.top);

  function* lines(screen: Screen): Iterable<string> {
    const some = shown.length < under.length ? `${figure(shown.length)} of ${figure(under.length)}` : figure(under.length);
    yield* screen.title(`Shortest duplicates under the floor of ${minLength} characters, which are left alone (${some})`);
    if (shown.length > 0) yield* repeatedTable(shown, screen, [LENGTH_COLUMN]);
    yield* screen.title(`Shortest duplicates that are counted and would be collapsed (${figure(above.length)} shown)`);
    if (above.length > 0) yield* repeatedTable(above, screen, [LENGTH_COLUMN]);
    yield '';
    const advice = 'Set the floor at the length from which a text means the same wherever it stands:';
    yield* screen.advice(advice, auditCommand(selection.overview, `--min-length ${minLength}`));
  }
  const shortest = [...shown, ...above].map((text) => ({
    ...repeatedJson(text),
    length: text.text.length,
    underFloor: text.text.length < minLength,
  }));
  return { json: { minLength, shortest }, lines };
}

/** All that are under the floor, and the first `--top` of the others. */
function splitAtFloor(selection: Selection, floor: number): { under: RepeatedText[]; above: RepeatedText[] } {
  const under: RepeatedText[] = [];
  const above: RepeatedText[] = [];
  for (const text of selection.texts('shortest', Number.MAX_SAFE_INTEGER)) {
    if (text.text.length < floor) under.push(text);
    else if (above.length < selection.options.top) above.push(text);
    else break;
  }
  return { under, above };
}

/** Evenly spaced from first to last: the twenty very shortest would say nothing about where the floor belongs. */
function spread<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, step) => items[Math.round((step * (items.length - 1)) / Math.max(count - 1, 1))]);
}
