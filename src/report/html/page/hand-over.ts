import { placePhrase, shortId, TITLES } from '../../phrases.js';
import { changeKey } from '../../recurrences.js';
import { plainText } from '../../terminal-text.js';
import type { PageFinding, PageOverview } from '../page-data.js';
import { pageShell } from '../page-shell.js';
import { OVERVIEW } from './content.js';
import { download } from './dom.js';
import { FILTER_NAMES, type Filters } from './filters.js';
import { marks } from './marks.js';

/** Saves a page that holds these findings with their marks, and nothing else of the report. */
export function saveList(findings: PageFinding[], filters: Filters): void {
  const ids = new Set(findings.map(({ id }) => id));
  const chosen = FILTER_NAMES.filter((name) => filters[name] !== '').map((name) => `${name} "${filters[name]}"`);
  const overview: PageOverview = {
    folder: OVERVIEW.folder,
    placeFlags: OVERVIEW.placeFlags,
    narrowing: `Part of a larger report: ${[TITLES[filters.verdict].toLowerCase(), ...chosen].join(', ')}`,
    handedOn: { marks: marks.all().filter(({ id }) => ids.has(id)), time: Date.now() },
  };
  const own = (selector: string): string => document.querySelector(selector)?.textContent ?? '';
  const page = pageShell({
    policy: document.querySelector('meta[http-equiv]')?.getAttribute('content') ?? '',
    styles: own('style'),
    script: own('script[type=module]'),
    overview,
    findings: standingAlone(findings),
    plainText: findings.map(plainLines).join('\n\n'),
  });
  download('dedup-list.html', 'text/html', [...page]);
}

/** The text around a statement may quote a finding that stays behind, and `recurs` may name one. */
function standingAlone(findings: PageFinding[]): PageFinding[] {
  const firstIds = new Map(findings.toReversed().map((finding) => [changeKey(finding), finding.id]));
  return findings.map((finding) => ({
    ...finding,
    recurs: firstIds.get(changeKey(finding)),
    sides: finding.sides.map((side) => ({ ...side, around: undefined })),
  }));
}

function plainLines({ id, kinds, change, sides }: PageFinding): string {
  const lines = sides.flatMap(({ text, sources }) => [
    `  ${plainText(text)}`,
    ...sources.map((source) => `    ${plainText(placePhrase(source))}`),
  ]);
  return [plainText(`${kinds.join(', ')} · ${change} · ${shortId(id)}`), ...lines].join('\n');
}
