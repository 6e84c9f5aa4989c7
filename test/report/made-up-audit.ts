import { DEFAULT_SETTINGS } from '../../src/model/settings.js';

/** A side from a text whose changed words stand in «guillemets». A source may be given as just its document's name. */
export function side(marked, sources, more = {}) {
  let text = '';
  const spans = [];
  for (const [index, part] of marked.split(/[«»]/).entries()) {
    if (index % 2 === 1) spans.push([text.length, text.length + part.length]);
    text += part;
  }
  const places = sources.map((source) => ({
    documentIndex: 0,
    chunkIndex: 0,
    ...(typeof source === 'string' ? { document: source, line: 1 } : source),
  }));
  const changed = spans.map(([start, end]) => text.slice(start, end));
  return { text, spans, changed, superseded: false, sourceCount: places.length, sources: places, ...more };
}

export function conflict(number, sides, more = {}) {
  const id = number.toString(16).padStart(8, '0').padEnd(16, 'a');
  const verdict = { verdict: 'conflict', kinds: ['number'], relation: 'cross-document', orderedBy: null };
  return { id, ...verdict, why: 'A number differs.', similarity: 0.9, sides, ...more };
}

/** An Audit that holds just these findings, for layouts and sizes that would be slow or roundabout to get from a corpus. */
export function madeUpAudit(findings, { repeated = [], ...overview } = {}) {
  const withVerdict = (verdict) => findings.filter((finding) => finding.verdict === verdict);
  const names = new Set(findings.flatMap(({ sides }) => sides.flatMap(({ sources }) => sources.map(({ document }) => document))));
  const verdicts = ['conflict', 'possible', 'explained', 'reworded', 'variant', 'quotation', 'paraphrase'];
  const counts = Object.fromEntries(verdicts.map((verdict) => [verdict, withVerdict(verdict).length]));
  return {
    overview: {
      ...{ folder: '/corpus', paths: ['.'], settings: DEFAULT_SETTINGS, otherFiles: 0 },
      summary: { documents: names.size, chunks: 10, distinctChunks: 9, conflicts: counts.conflict },
      counts: { ...counts, repeated: repeated.length, passage: 0 },
      reasons: { label: counts.explained, stamp: 0, parallel: 0, restated: 0 },
      ...{
        identicalDocuments: [],
        skipped: [],
        removed: [],
        replacements: [],
        histogram: [],
        copiesByDocument: [],
        overlaps: [],
      },
      ...overview,
    },
    documents: () => [...names].map((name) => ({ name })),
    findings: (verdict, { limit } = {}) => withVerdict(verdict).slice(0, limit),
    repeated: ({ limit } = {}) => repeated.slice(0, limit),
    passages: () => [],
    chunks: () => [],
    families: () => [],
    lookUp: (prefix) => findings.filter(({ id }) => id.startsWith(prefix)),
  };
}

/** Text that would act in a terminal, a CI log, a browser, a Markdown viewer or a spreadsheet. */
export const ACTIVE_TEXTS = [
  '\x1b[2J\x1b]8;;http://example.invalid\x07link \u009b31m',
  'left \u202eright\u2066 \r\b\0',
  '::error file=a::forged',
  'first line\n::warning::forged',
  `${'padding '.repeat(9)}::add-mask::x ${'::a '.repeat(30)}`,
  'a ##[error]forged ##vso[task.complete] ##teamcity[message]',
  '</script><script>window.ran=1</script><!-- <img src=x onerror="window.ran=1"></pre>',
  '[link](http://example.invalid) ![picture](x.png) **bold** _slanted_ `code` ~~gone~~ | cell &amp; www.example.com',
  '# heading',
  '1. item',
  '- item',
  '---',
  '=HYPERLINK("http://example.invalid")',
  ' +1+1',
  '@SUM(A1)',
];

/** Each of ACTIVE_TEXTS in every place that a document can reach. */
export function activeTextAudit() {
  const findings = ACTIVE_TEXTS.map((text, number) => {
    const source = { document: text, line: 1, heading: text, text, chunk: text };
    const older = side(`${text} «one»`, [{ ...source, supersededBy: text }], { superseded: true, context: text });
    return conflict(number, [older, side(`«${text}»`, [text])], { why: text, orderedBy: 'path' });
  });
  const each = (make) => ACTIVE_TEXTS.map(make);
  return madeUpAudit(findings, {
    repeated: each((text) => ({ id: 'f'.repeat(16), text, count: 2, documents: 2, sources: [{ document: text }] })),
    identicalDocuments: each((text) => [text, text]),
    skipped: each((text) => ({ document: text, code: 'corrupt', reason: text })),
    removed: each((text) => ({ kind: 'header', text, count: 2, documents: 1 })),
    replacements: each((text) => ({ document: text, replacedBy: text, orderedBy: 'path', evidence: text, clears: 1 })),
    copiesByDocument: each((text) => ({ document: text, chunks: 2, copies: 1 })),
    overlaps: each((text) => ({ documents: [text, text], sharedChunks: 1, share: 0.5 })),
    histogram: [{ from: 0.9, to: 1, pairs: 3, examples: each((text) => ({ a: text, b: `${text} b`, similarity: 0.9 })) }],
  });
}

/** From the build, since the HTML report inlines its built script. */
export async function rendered(audit, options = {}) {
  const { renderReport } = await import('../../dist/report/render.js');
  return [...(await renderReport(audit, { format: 'text', top: 20, ...options }))].join('');
}
