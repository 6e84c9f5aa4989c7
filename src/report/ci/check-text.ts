import { counted, skippedPhrase, summaryPhrase } from '../phrases.js';
import { findingBlock } from '../text/finding-lines.js';
import { Screen, withLineEnds } from '../text/screen.js';
import { acceptLines } from './accept-command.js';
import { changedPhrase, SKIPPED_SHOWN, verdictPhrase } from './check-phrases.js';
import type { CheckView } from './check-view.js';

export function checkText(view: CheckView): Iterable<string> {
  return withLineEnds(lines(view, new Screen(view.options)));
}

function* lines(view: CheckView, screen: Screen): Iterable<string> {
  const { audit, result, options, listed, shown } = view;
  yield* screen.paragraph(summaryPhrase(audit.overview));
  for (const annotation of view.annotations(shown)) {
    yield '';
    yield* findingBlock(annotation.conflict, screen, annotation.conflict.status);
    yield* screen.paragraph(changedPhrase(annotation), 4, screen.paint.bold);
  }
  if (listed.length > shown)
    yield* screen.title(`And ${counted(listed.length - shown, 'more conflict')}. Add --all to list them.`);
  if (result.unread.length > 0) yield* screen.title('Not read');
  for (const skipped of result.unread.slice(0, SKIPPED_SHOWN)) yield* screen.paragraph(skippedPhrase(skipped), 2);
  if (result.unread.length > SKIPPED_SHOWN) yield* screen.advice('For the rest:', 'dedup report --format json', 2);
  yield '';
  yield* screen.paragraph(verdictPhrase(result), 0, result.passed ? screen.paint.green : screen.paint.bold.red);
  yield* acceptLines(options.acceptCommand);
}
