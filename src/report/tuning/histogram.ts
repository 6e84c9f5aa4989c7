import type { SimilarityBand } from '../../model/audit.js';
import { excerpt } from '../marked-text.js';
import { bandPhrase, counted, figure } from '../phrases.js';
import type { Selection } from '../selection.js';
import type { Screen } from '../text/screen.js';
import { wordDiff } from '../word-diff.js';
import { auditCommand, type View } from './view.js';

const EXAMPLES_SHOWN = 2;
const EXAMPLE_LENGTH = 180;
const LONGEST_BAR = 50;

export function histogramView({ overview, options }: Selection): View {
  const { threshold } = overview.settings;
  const bands = overview.histogram.toSorted((a, b) => b.from - a.from);

  function* lines(screen: Screen): Iterable<string> {
    const total = bands.reduce((sum, band) => sum + band.pairs, 0);
    yield* screen.title(`Similarity of ${counted(total, 'candidate pair')} of statements`);
    yield* barLines(bands, threshold, screen);
    for (const band of bands.filter(({ examples }) => examples.length > 0)) {
      yield* screen.title(`${bandPhrase(band)}${band.to <= threshold ? ', under the threshold' : ''}`);
      yield* exampleLines(options.all ? band.examples : band.examples.slice(0, EXAMPLES_SHOWN), screen);
    }
    yield '';
    const advice = 'Set the threshold at the lowest band whose pairs are still about the same thing:';
    yield* screen.advice(advice, auditCommand(overview, `--threshold ${threshold}`));
  }
  return { json: { threshold, histogram: overview.histogram }, lines };
}

function* barLines(bands: SimilarityBand[], threshold: number, screen: Screen): Iterable<string> {
  const most = Math.max(1, ...bands.map((band) => band.pairs));
  const firstUnder = bands.find((band) => band.to <= threshold);
  for (const band of bands) {
    if (band === firstUnder) yield screen.line(`── threshold ${threshold} ──`, 2, screen.paint.yellow);
    const label = `  ${bandPhrase(band)}  ${figure(band.pairs).padStart(figure(most).length)}  `;
    const bar = '█'.repeat(Math.ceil((band.pairs / most) * Math.min(screen.width - label.length, LONGEST_BAR)));
    yield (label + (band.to <= threshold ? screen.paint.dim : screen.paint.cyan)(bar)).trimEnd();
  }
}

function* exampleLines(examples: SimilarityBand['examples'], screen: Screen): Iterable<string> {
  for (const { a, b, similarity } of examples) {
    yield screen.line(similarity.toFixed(2), 2, screen.paint.dim);
    for (const pieces of wordDiff(a, b)) yield* screen.marked(excerpt(pieces, EXAMPLE_LENGTH), 4, screen.paint.bold.yellow);
  }
}
