import { differsMaterially } from '../compare/guard.js';
import { changedWords, relate } from '../compare/relate.js';
import type { Span } from '../model/blocks.js';
import type { Chunk } from '../model/corpus.js';
import type { Paraphrase, Side } from '../model/findings.js';
import type { Settings } from '../model/settings.js';
import { groupBy } from '../text/group-by.js';
import { hashText } from '../text/hash.js';
import { compareText } from '../text/order.js';
import { cachePath, readCache, writeCache } from './cache-file.js';
import { checkEmbedder, type Embedder } from './embedder.js';
import { type EmbeddingCache, embedTexts, sha256 } from './embeddings.js';
import { localModel } from './local-model.js';
import { hasUnseenEnding } from './long-text.js';
import { CosineSearch } from './search.js';

interface Options {
  /** Where the local model's embeddings are kept between runs. */
  cacheFolder?: string;
  embedder?: Embedder;
}

/** A chunk, and the earlier one that it paraphrases. */
interface Link {
  first: Chunk;
  chunk: Chunk;
  score: number;
  valuesDiffer: boolean;
  changed: [Span[], Span[]];
}

const SHORTEST_OVERLAP = 30;

/** Groups each chunk with the first that it paraphrases. Those whose values differ come first. */
export async function findParaphrases(chunks: Iterable<Chunk>, settings: Settings, options: Options): Promise<Paraphrase[]> {
  const compared = [...chunks].filter(({ text }) => text.trim().length >= Math.max(settings.minLength, 1));
  if (compared.length < 2) return [];
  const vectors = await vectorsOf(
    compared.map(({ text }) => text),
    settings.model,
    options,
  );
  const links = linkChunks(compared, await CosineSearch.over(vectors, settings.similarityThreshold));
  const groups = groupBy(links, ({ first, valuesDiffer }) => `${first.index} ${valuesDiffer}`);
  return [...groups.values()]
    .map(toParaphrase)
    .sort((a, b) => Number(b.valuesDiffer) - Number(a.valuesDiffer) || b.similarity - a.similarity || compareText(a.id, b.id));
}

async function vectorsOf(texts: string[], model: string, { cacheFolder, embedder }: Options): Promise<Float32Array[]> {
  if (embedder) checkEmbedder(embedder);
  // Nothing tells one caller's embedder from another's, so only the model's vectors go to disk.
  if (embedder || cacheFolder === undefined) return embedTexts(texts, embedder ?? localModel(model), new Map());
  const path = cachePath(cacheFolder, model);
  const cache = readCache(path);
  const known = cache.size;
  const vectors = await embedTexts(texts, localModel(model), cache);
  const current: EmbeddingCache = new Map(texts.map((text, index) => [sha256(text), vectors[index]]));
  if (cache.size > known || current.size < known) writeCache(path, current);
  return vectors;
}

function linkChunks(chunks: Chunk[], search: CosineSearch): Link[] {
  const links: Link[] = [];
  for (const [id, chunk] of chunks.entries()) {
    const neighbour = search
      .neighbours(id)
      .find((other) => !overlap(chunks[other.id], chunk) && !hasUnseenEnding(chunk.text, chunks[other.id].text));
    if (!neighbour) {
      search.add(id);
      continue;
    }
    const first = chunks[neighbour.id];
    const found = relate([first, chunk]);
    // The report lists those already.
    if (found.verdict === 'duplicate' || found.verdict === 'variant') continue;
    const changed = changedWords(found);
    links.push({ first, chunk, score: neighbour.score, valuesDiffer: differsMaterially(first.text, chunk.text), changed });
  }
  return links;
}

/** Two windows of one document, of which the later starts inside the earlier. */
function overlap(earlier: Chunk, later: Chunk): boolean {
  if (earlier.place.documentIndex !== later.place.documentIndex) return false;
  const start = earlier.text.lastIndexOf(later.text.slice(0, SHORTEST_OVERLAP));
  return start >= 0 && later.text.startsWith(earlier.text.slice(start));
}

function toParaphrase(links: Link[]): Paraphrase {
  const [{ first, valuesDiffer, changed }] = links;
  const sides = [sideOf(first, changed[0]), ...links.map((link) => sideOf(link.chunk, link.changed[1]))];
  return {
    verdict: 'paraphrase',
    id: hashText(['paraphrase', ...sides.map(({ text }) => text).sort()].join('\n')),
    sides,
    why: valuesDiffer
      ? 'The embedding model finds them alike, but a number, date, negation, obligation or bound differs.'
      : 'The embedding model finds them alike, and they state the same values.',
    similarity: links.reduce((least, { score }) => Math.min(least, score), 1),
    valuesDiffer,
  };
}

function sideOf({ text, place }: Chunk, spans: Span[]): Side {
  return { text, spans, changed: spans.map((span) => text.slice(...span)), superseded: false, sourceCount: 1, sources: [place] };
}
