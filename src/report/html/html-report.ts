import { createHash } from 'node:crypto';
import { inertJson } from '../json/json-text.js';
import { Selection } from '../selection.js';
import { textReport } from '../text/text-report.js';
import { pageFindings, pageOverview } from './page-content.js';
import { pageScript } from './page-script.js';
import { BASE_STYLES } from './styles/base.js';
import { FINDING_STYLES } from './styles/findings.js';
import { OVERVIEW_STYLES } from './styles/overview.js';

const STYLES = BASE_STYLES + OVERVIEW_STYLES + FINDING_STYLES;

/** One file that needs no network. Documents' text travels as JSON, and the script only ever makes text nodes of it. */
export function* htmlReport(selection: Selection): Iterable<string> {
  const script = pageScript();
  yield `<!doctype html>
<!-- dedup report -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(STYLES)}">
<title>Corpus audit</title>
<style>${STYLES}</style>
</head>
<body>
<script type="application/json" id="overview-data">${scriptJson(pageOverview(selection))}</script>
<script type="application/json" id="findings-data">[`;
  let separator = '\n';
  for (const finding of pageFindings(selection)) {
    yield separator + scriptJson(finding);
    separator = ',\n';
  }
  yield `]</script>
<script type="module">${script}</script>
<pre id="without-script">${fallback(selection)}</pre>
</body>
</html>
`;
}

function hashOf(content: string): string {
  return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
}

/** Without "<", nothing in it can end the script element or open a comment. */
function scriptJson(value: unknown): string {
  return inertJson(value).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e');
}

/** Mail previews and some CI servers run no scripts. They show the terminal report. */
function fallback({ audit, options }: Selection): string {
  const text = [...textReport(new Selection(audit, { ...options, all: false, width: undefined, color: false }))].join('');
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
