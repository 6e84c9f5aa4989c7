import { inertJson } from '../json/json-text.js';
import type { PageFinding, PageOverview } from './page-data.js';

export interface PageParts {
  /** The content security policy, which names the script and the styles by their hashes. */
  policy: string;
  styles: string;
  script: string;
  overview: PageOverview;
  findings: Iterable<PageFinding>;
  /** For mail previews and CI servers that run no scripts. */
  plainText: string;
}

/** The file around a report's data. The command writes it, and so does the page when it saves a part of itself. */
export function* pageShell({ policy, styles, script, overview, findings, plainText }: PageParts): Iterable<string> {
  yield `<!doctype html>
<!-- dedup report -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Corpus audit</title>
<style>${styles}</style>
</head>
<body>
<script type="application/json" id="overview-data">${scriptJson(overview)}</script>
<script type="application/json" id="findings-data">[`;
  let separator = '\n';
  for (const finding of findings) {
    yield separator + scriptJson(finding);
    separator = ',\n';
  }
  yield `]</script>
<script type="module">${script}</script>
<pre id="without-script">${plainText.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</pre>
</body>
</html>
`;
}

/** Without "<", nothing in it can end the script element or open a comment. */
function scriptJson(value: unknown): string {
  return inertJson(value).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e');
}
