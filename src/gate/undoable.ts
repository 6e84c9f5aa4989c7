import { type Entry, readBaseline, writeBaseline } from './baseline-file.js';

/** Runs a change of the baseline's conflicts, and returns what takes back just that, whatever else is written in between. */
export function undoably<Outcome>(path: string, change: () => Outcome): { outcome: Outcome; undo(): void } {
  const before = readBaseline(path).conflicts;
  const outcome = change();
  const after = readBaseline(path).conflicts;
  const [added, removed] = [without(after, before), without(before, after)];
  return {
    outcome,
    undo(): void {
      const baseline = readBaseline(path);
      writeBaseline(path, { ...baseline, conflicts: [...removed, ...without(baseline.conflicts, added)] });
    },
  };
}

function without(entries: Entry[], others: Entry[]): Entry[] {
  const known = new Set(others.map((entry) => JSON.stringify(entry)));
  return entries.filter((entry) => !known.has(JSON.stringify(entry)));
}
