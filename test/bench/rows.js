import { changerOfOneFile, copyCorpus } from './corpus/copy-corpus.js';
import { copyDebianDocs, DEBIAN_PACKAGES } from './corpus/copy-debian-docs.js';
import { MANUAL_CHUNKS } from './corpus/shapes.js';
import { truthPath } from './corpus/write-export.js';
import { writePdfs } from './corpus/write-pdfs.js';

// Each row yields [work, measurement, remark] as its runs finish.

const count = (number) => number.toLocaleString('en');
const times = (a, b) => `${(a / b).toFixed(2)} times`;
const paired = (found, planted) => `${found} of ${planted} planted conflicts paired (${((100 * found) / planted).toFixed(1)}%)`;

function recallOf(bench, corpus) {
  const { found, planted, unplanted } = bench.recall(corpus);
  return `${paired(found, planted)}, ${unplanted} others`;
}

function* comparePeers(bench, work, ours, files, describe) {
  for (const peer of bench.options.peers) {
    try {
      const run = bench.peer(peer, ...files);
      yield [`${work}: ${peer}`, run, `dedup takes ${times(ours.seconds, run.seconds)} this time${describe(run)}`];
    } catch (error) {
      // Only semhash needs more than its package: a model, which may be out of reach.
      if (peer !== 'semhash') throw error;
      yield [`${work}: ${peer}`, undefined, `did not run: ${error.message.trim().split('\n').at(-1)}`];
    }
  }
}

function* peers(bench) {
  const corpus = bench.corpus('mixed', bench.options.chunks);
  const work = `${count(bench.options.chunks)} chunks`;
  const ours = bench.coldAudit(corpus);
  yield [`${work}: dedup audit`, ours, recallOf(bench, corpus)];
  const planted = bench.planted(corpus).length;
  yield* comparePeers(bench, work, ours, [corpus, truthPath(corpus)], (run) => `; ${paired(Number(run.stdout), planted)}`);
}

function* saved(bench) {
  const corpus = bench.corpus('mixed', bench.options.chunks);
  bench.coldAudit(corpus);
  for (const args of [
    ['report', '--top', '20'],
    ['collapse', '--output', 'collapsed.jsonl'],
  ]) {
    yield [`${count(bench.options.chunks)} chunks: dedup ${args.join(' ')}`, bench.dedup([...args, ...bench.stateOf(corpus)])];
  }
}

function* large(bench) {
  const { chunks, largeChunks } = bench.options;
  const small = bench.coldAudit(bench.corpus('mixed', chunks));
  const corpus = bench.corpus('mixed', largeChunks);
  const run = bench.coldAudit(corpus);
  const remark = `${times(run.seconds, small.seconds)} the time of ${count(chunks)}; ${recallOf(bench, corpus)}`;
  yield [`${count(largeChunks)} chunks: dedup audit`, run, remark];
}

/** The headline. Real text is full of near copies, which generated prose lacks. */
function* real(bench) {
  const { corpus } = bench.options;
  const names = corpus ? copyCorpus(corpus, bench.path('real')) : copyDebianDocs(bench.path('real'));
  if (names.length === 0) {
    yield ['Debian manuals', undefined, `did not run: give --corpus, or apt-get install ${DEBIAN_PACKAGES}`];
    return;
  }
  const name = names.join(' and ');
  const fromFiles = bench.coldAudit('real');
  const { summary } = JSON.parse(bench.fromSavedAudit('real', 'report', '--format', 'json'));
  bench.fromSavedAudit('real', 'chunks', '--output', 'real.jsonl');

  const work = `The ${count(summary.chunks)} chunks of ${name}, as one export`;
  const ours = bench.coldAudit('real.jsonl');
  yield [`${work}: dedup audit`, ours];
  yield* comparePeers(bench, work, ours, ['real.jsonl'], () => '');
  yield [`The folders of ${name}`, fromFiles, `${count(summary.documents)} documents, ${summary.conflicts} conflicts`];

  const prepare = changerOfOneFile(bench.path('real'));
  if (!prepare) {
    yield ['The folders again, after one file changed', undefined, 'did not run: there is no text, Markdown or HTML file'];
    return;
  }
  const again = bench.dedup(['audit', 'real', ...bench.stateOf('real')], { prepare });
  yield ['The folders again, after one file changed', again, `${times(again.seconds, fromFiles.seconds)} the first run`];
}

async function* pdfs(bench) {
  const { pdfs: files, seed, runs } = bench.options;
  const changeOne = await writePdfs(bench.path('pdfs'), { count: files, seed, revisions: runs });
  const oneThread = bench.coldAudit('pdfs', '--threads', '1');
  yield [`${files} PDFs: --threads 1`, oneThread];
  const cold = bench.coldAudit('pdfs');
  yield [`${files} PDFs`, cold, `${times(oneThread.seconds, cold.seconds)} the speed of one thread`];
  const again = bench.dedup(['audit', 'pdfs', ...bench.stateOf('pdfs')], { prepare: changeOne });
  yield [`${files} PDFs, after one changed`, again, `${times(again.seconds, cold.seconds)} the cold time`];
}

function* linear(bench) {
  const { documents, fillings, versions } = bench.options;
  const shapes = [
    { shape: 'block', size: documents, chunksEach: 2, what: 'documents with one block' },
    { shape: 'template', size: fillings, chunksEach: 1, what: 'fillings of a template' },
    { shape: 'versions', size: versions, chunksEach: MANUAL_CHUNKS, what: 'versions of a manual' },
  ];
  for (const { shape, size, chunksEach, what } of shapes) {
    const halfSize = Math.ceil(size / 2);
    const [half, full] = [halfSize, size].map((units) => bench.coldAudit(bench.corpus(shape, units * chunksEach)));
    yield [`${count(halfSize)} ${what}`, half];
    yield [
      `${count(size)} ${what}`,
      full,
      `${times(full.seconds, half.seconds)} the time, ${times(full.megabytes, half.megabytes)} the memory`,
    ];
  }
}

function* help(bench) {
  const settings = { runs: 21 };
  const bare = bench.node(['--eval', ''], settings);
  yield ['bare Node', bare];
  const run = bench.dedup(['--help'], settings);
  yield ['dedup --help', run, `${Math.round(1000 * (run.seconds - bare.seconds))} ms more`];
}

export const ROWS = { real, peers, saved, large, pdfs, linear, help };
