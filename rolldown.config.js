import { isAbsolute } from 'node:path';

const forNode = { platform: 'node', external: (id) => !id.startsWith('.') && !isAbsolute(id) };

// These are made from what tsc has built. The library ships as tsc leaves it.
export default [
  // The command and its workers, since Node takes about a millisecond for each module and an audit would load hundreds.
  { ...forNode, input: 'dist/cli/main.js', output: { dir: 'dist/command', cleanDir: true } },
  {
    ...forNode,
    input: ['dist/pipeline/ingest/worker.js', 'dist/pipeline/compare/compare-worker.js'],
    output: { dir: 'dist/worker', cleanDir: true },
  },
  // The script that the HTML report carries.
  { input: 'dist/report/html/page/main.js', output: { file: 'dist/report/html/page.js', format: 'iife', minify: true } },
];
