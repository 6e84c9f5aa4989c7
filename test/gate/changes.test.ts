import { expect, test } from 'vitest';
import { changeOf } from '../../src/gate/changes.js';
import { toEntry } from '../../src/gate/entries.js';
import { linkEntries } from '../../src/gate/link.js';
import { judge } from '../../src/score/judge.js';

/** "within {14|30} days" is a conflict between two versions. */
function conflictOf(pattern) {
  const texts = [1, 2].map((side) => pattern.replace(/\{(.*?)\|(.*?)\}/g, `$${side}`));
  const { kinds, changed } = judge({ text: texts[0] }, { text: texts[1] }, 'version');
  const sides = texts.map((text, side) => ({
    text,
    changed: changed[side].map((span) => text.slice(...span)),
    sources: [{ document: `v${side + 1}/terms.md` }],
  }));
  return { kinds, sides };
}

const REFUNDS = 'Refunds are issued within {14|30} days of the request.';
const COMPRESSION = 'Compression is {enabled|disabled} by default on new volumes.';
const SCREENS = 'Staff {must|should} lock their screens when away.';

test.each([
  [REFUNDS, 'We issue refunds no later than {14|30} days after the request.', undefined],
  [REFUNDS, 'Refunds are issued within {two weeks|thirty days} of the request.', undefined],
  [REFUNDS, 'Refunds are issued within {14|30} weeks of the request.', 'new-value'],
  [REFUNDS, 'Refunds are issued within {14 days|30 business days} of the request.', 'new-value'],
  [REFUNDS, 'Refunds {are|are not} issued within {14|30} days of the request.', 'new-value'],
  [REFUNDS, 'Complaints are answered within {14|30} days.', 'not-accepted'],
  [COMPRESSION, 'On new volumes, compression starts out {enabled|disabled}.', undefined],
  [COMPRESSION, 'On new volumes, compression starts out {disabled|enabled}.', 'changed-sides'],
  [SCREENS, 'When they are away, all staff {must|should} lock their screens.', undefined],
  [SCREENS, 'Staff {must|may} lock their screens when away.', 'new-value'],
  ['Guests {may|may not} bring pets inside.', 'Pets {may|may not} be brought inside by guests.', undefined],
  ['The offer ends on {3 March 2025|9 April 2025}.', 'Our offer ends on {2025-03-03|2025-04-09}.', undefined],
  ['退款将在收到申请后{14|30}天内发放。', '我们会在收到申请后{14|30}天内发放退款。', undefined],
  ['Die Frist beträgt {vierzehn|dreißig} Tage ab Zugang.', 'Ab Zugang beträgt die Frist {14|30} Tage.', undefined],
])('with "%s" accepted, "%s" gives %s', (accepted, now, cause) => {
  const [link] = linkEntries([conflictOf(now)], [toEntry(conflictOf(accepted))]);
  expect(changeOf(link)?.cause).toBe(cause);
});
