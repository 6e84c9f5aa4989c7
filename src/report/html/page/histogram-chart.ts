import { bandPhrase, counted } from '../../phrases.js';
import type { PageBand, PageCorpus } from '../page-data.js';
import { button, element, fill, markedNodes } from './dom.js';

function examplesOf(band: PageBand): HTMLElement[] {
  return band.examples.map((pair) =>
    element('div', 'example', ...pair.map((pieces) => element('p', { dir: 'auto' }, ...markedNodes(pieces)))),
  );
}

/** A column for each band. Choosing one shows its examples. */
export function histogramChart({ threshold, histogram }: PageCorpus): HTMLElement {
  const bands = histogram.toSorted((a, b) => a.from - b.from);
  const most = Math.max(...bands.map((band) => band.pairs));
  const examples = element('div', { 'aria-live': 'polite' });

  const columns = bands.map((band) => {
    const label = `${bandPhrase(band)}: ${counted(band.pairs, 'pair')}`;
    const bar = element('span', band.pairs > 0 ? 'filled' : '');
    bar.style.height = `${(100 * band.pairs) / most}%`;
    const choose = (): void => {
      for (const other of columns) other.ariaPressed = String(other === column);
      fill(examples, element('h3', '', label), ...examplesOf(band));
    };
    const column = button(band.to <= threshold ? 'column under' : 'column', choose, bar);
    column.title = column.ariaLabel = label;
    return column;
  });

  const axis = [bands[0], bands[bands.length - 1]].map((band) => element('span', '', bandPhrase(band)));
  const hint = `Pairs under the threshold of ${threshold} are grey. Choose a column to read examples.`;
  const chart = [element('div', 'histogram', ...columns), element('div', 'axis', ...axis)];
  return element('div', '', element('p', 'hint', hint), ...chart, examples);
}
