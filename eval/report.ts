import { groupBy } from '../src/text/group-by.js';
import { calibrationOf, figuresOf, type Outcome, outcomeOf, POSSIBLE_READ, type Share } from './figures.js';
import { type Label, readLabels } from './labels.js';
import { readSets } from './sets.js';
import { type LabelledSet, scoreUnseen } from './training.js';

/** A fit for every single set would take a quarter of an hour. */
const GROUPS = 10;
const BANDS = [0.05, 0.2, 0.5, 0.7, 0.85, 0.95, 1];
const LABELS: Label[] = ['conflict', 'arguable', 'none'];

const percent = ([some, all]: Share): string => (all === 0 ? '–' : `${Math.round((100 * some) / all)}% (${some} of ${all})`);
const table = (head: string[], rows: (string | number)[][]): string =>
  [head, head.map((_, column) => (column === 0 ? '---' : '--:')), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Markdown tables of how each real set fares under a fit that has not seen it. */
export function describeFigures(all: LabelledSet[]): string {
  const sets = readSets();
  const real = all.filter(({ name }) => sets.some((set) => set.name === name));
  const isAside = ({ name }: LabelledSet): boolean => sets.some((set) => set.name === name && set.setAside);
  const groups = groupBy(real, (set) => (isAside(set) ? GROUPS : real.indexOf(set) % GROUPS));
  const outcomes = scoreUnseen(all, [...groups.values()])
    .map((set) => outcomeOf(set))
    .sort((a, b) => a.name.localeCompare(b.name));
  const where = (test: (set: (typeof sets)[number]) => unknown): Outcome[] =>
    outcomes.filter(({ name }) => sets.some((set) => set.name === name && test(set)));
  const line = (name: string, some: Outcome[]): string[] => [name, ...Object.values(figuresOf(some)).map(percent)];
  const head = ['Recall', 'Precision', `With ${POSSIBLE_READ} possible`, 'Negations found'];
  const kinds = [...new Set(sets.map(({ kind }) => kind))].sort();
  const pooled = [
    line(`All ${outcomes.length}`, outcomes),
    line(
      'Set aside',
      where(({ setAside }) => setAside),
    ),
    ...kinds.map((kind) =>
      line(
        kind,
        where((set) => set.kind === kind),
      ),
    ),
  ];
  return [
    table(
      ['Set', ...head],
      outcomes.map((outcome) => line(outcome.name, [outcome])),
    ),
    table(['Sets', ...head], pooled),
    describeCalibration(outcomes),
    describeLabels(real),
  ].join('\n\n');
}

function describeCalibration(outcomes: Outcome[]): string {
  const rows = BANDS.slice(1).map((under, band) => {
    const { real, promised } = calibrationOf(outcomes, BANDS[band], under);
    return [`${BANDS[band]} to ${under}`, `${Math.round((100 * promised) / real[1])}%`, percent(real)];
  });
  return table(['Confidence', 'Promised', 'Real'], rows);
}

function describeLabels(sets: LabelledSet[]): string {
  const twice = sets.flatMap(({ name, candidates }) =>
    Array.from(readLabels(name, 'blind'), ([pair, { label }]) => [candidates.get(pair)?.label, label]),
  );
  const rows = LABELS.map((first) => [
    first,
    ...(['candidates', 'listed'] as const).map(
      (round) => sets.flatMap(({ name }) => [...readLabels(name, round).values()]).filter(({ label }) => label === first).length,
    ),
    ...LABELS.map((second) => twice.filter(([one, other]) => one === first && other === second).length),
  ]);
  const agreement = percent([twice.filter(([one, other]) => one === other).length, twice.length]);
  const head = ['Label', 'Candidates', 'Listed', ...LABELS.map((label) => `Read again as ${label}`)];
  return `${table(head, rows)}\n\nThe two readings agree on ${agreement}.`;
}
