import type { Audit } from '../../model/audit.js';
import { DedupError } from '../../model/errors.js';
import { jsonDocument } from '../json/json-text.js';
import type { ReportOptions } from '../options.js';
import { Selection } from '../selection.js';
import { withOpening } from '../text/opening.js';
import { histogramView } from './histogram.js';
import { sampleView } from './sample.js';
import { shortestView } from './shortest.js';
import type { View } from './view.js';

export interface ViewChoice {
  shortest?: boolean;
  histogram?: boolean;
  sample?: number;
  seed?: number;
}

export function renderViews(audit: Audit, choice: ViewChoice, options: ReportOptions): Iterable<string> {
  if (options.format !== 'text' && options.format !== 'json') {
    throw new DedupError(`--shortest, --histogram and --sample print as text or json, not as ${options.format}.`);
  }
  if (choice.histogram && options.document) throw new DedupError('--histogram covers the whole corpus. Leave out --document.');

  const selection = new Selection(audit, options);
  const views: View[] = [];
  if (choice.shortest) views.push(shortestView(selection));
  if (choice.histogram) views.push(histogramView(selection));
  if (choice.sample !== undefined) views.push(sampleView(selection, choice.sample, choice.seed ?? 1));

  if (options.format === 'json') return jsonDocument(Object.assign({}, ...views.map((view) => view.json)));
  return withOpening(selection, (screen) => views.flatMap((view) => [...view.lines(screen)]));
}
