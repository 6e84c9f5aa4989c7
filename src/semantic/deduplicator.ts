import { type Config, parseConfig } from '../model/config.js';
import { DedupError } from '../model/errors.js';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.js';
import { checkDimensions, checkEmbedder, type Embedder } from './embedder.js';
import { type EmbeddingCache, embedTexts, trimCache } from './embeddings.js';
import { type Entry, readEntries, readyVector } from './entries.js';
import { localModel } from './local-model.js';
import { CosineSearch } from './search.js';
import { type Decision, Groups, matchCopies, matchSimilar, type SaveReason } from './stages.js';

/** Every key but `config` and `embedder` is also a key of the config, and wins over it. */
export interface DeduplicatorOptions
  extends Pick<
    Config,
    | 'similarityThreshold'
    | 'useHash'
    | 'useSimilarity'
    | 'enabled'
    | 'model'
    | 'guard'
    | 'scopeField'
    | 'scopes'
    | 'mergeFields'
    | 'names'
    | 'keepApart'
  > {
  /** The content of dedup.config.json. */
  config?: Config;
  /** In place of the local model. */
  embedder?: Embedder;
}

type TextChunk = { text: string } | { pageContent: string };

interface Matched<Chunk> {
  chunk: Chunk;
  /** The earlier chunk that it matched. */
  match: Chunk;
  /** Their cosine, or 1 for an exact copy. */
  score: number;
}

export interface Deduplication<Chunk> {
  kept: Chunk[];
  dropped: (Matched<Chunk> & { stage: 'hash' | 'similarity' })[];
  /** The kept chunks that the guard saved. */
  saved: (Matched<Chunk> & { reason: SaveReason })[];
}

/** About 200 MB at 384 dimensions. */
const MOST_CACHED = 100_000;

/**
 * Drops exact copies, and then by cosine the chunks that say the same in the same words. It keeps audiences apart as collapse
 * does. With `guard: 'values'` it drops any paraphrase whose values are equal, and so one of "the red wire" and "the black wire".
 */
export class Deduplicator {
  readonly #settings: Settings;
  readonly #embedder: Embedder;
  readonly #cache: EmbeddingCache = new Map();

  constructor({ config, embedder, ...options }: DeduplicatorOptions = {}) {
    this.#settings = { ...DEFAULT_SETTINGS, ...parseConfig(config ?? {}), ...parseConfig(options, 'the options') };
    this.#embedder = embedder ?? localModel(this.#settings.model);
    checkEmbedder(this.#embedder);
  }

  /** The chunks that stay, uncopied and in order. Of several alike, the earliest stays. */
  async deduplicate<Chunk extends TextChunk>(chunks: readonly Chunk[]): Promise<Chunk[]> {
    return (await this.explain(chunks)).kept;
  }

  /** Deduplicates, and also tells what was dropped and what the guard saved. */
  async explain<Chunk extends TextChunk>(chunks: readonly Chunk[]): Promise<Deduplication<Chunk>> {
    if (!Array.isArray(chunks))
      throw new DedupError('The Deduplicator takes a list of chunks, each with "text" or "pageContent".');
    const given: Chunk[] = [...chunks];
    if (!this.#settings.enabled) return { kept: given, dropped: [], saved: [] };

    const entries = readEntries(given, this.#settings);
    const decisions = await this.#decide(entries);
    const result: Deduplication<Chunk> = { kept: [], dropped: [], saved: [] };
    for (const entry of entries) {
      const chunk = given[entry.index];
      const decision = decisions.get(entry);
      if (decision && 'stage' in decision) {
        result.dropped.push({ chunk, ...decision, match: given[decision.match.index] });
        continue;
      }
      result.kept.push(chunk);
      if (decision) result.saved.push({ chunk, ...decision, match: given[decision.match.index] });
    }
    return result;
  }

  async #decide(entries: Entry[]): Promise<Map<Entry, Decision>> {
    const { useHash, useSimilarity, similarityThreshold, guard } = this.#settings;
    const groups = new Groups();
    const copies = useHash ? matchCopies(entries, groups) : new Map<Entry, Decision>();
    // Hosted embedders refuse an empty text.
    const survivors = entries.filter((entry) => !('stage' in (copies.get(entry) ?? {})) && entry.text.trim() !== '');
    if (!useSimilarity || survivors.length < 2) return copies;
    const search = await CosineSearch.over(await this.#vectorsOf(survivors), similarityThreshold);
    return new Map([...copies, ...matchSimilar(survivors, search, groups, guard)]);
  }

  async #vectorsOf(entries: Entry[]): Promise<Float32Array[]> {
    const ready = entries.map(readyVector);
    const texts = entries.filter((_, index) => !ready[index]).map(({ text }) => text);
    const embedded = (await embedTexts(texts, this.#embedder, this.#cache)).values();
    trimCache(this.#cache, MOST_CACHED);
    const vectors = ready.map((vector) => vector ?? (embedded.next().value as Float32Array));
    checkDimensions(vectors);
    return vectors;
  }
}
