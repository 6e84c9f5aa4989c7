import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { DedupError, messageOf } from '../model/errors.js';
import type { Embedder } from './embedder.js';
import { importOptional } from './optional.js';

const RUNTIME = '@huggingface/transformers';
/** With more unknown words than this, the model sees too little of a text: to an English model, all Thai is the same. */
const MOST_UNKNOWN = 0.2;
const BEYOND_LATIN = /[\u0370-\u1dff\u2c00-\uffff]/;

/** The little that is used of the runtime. */
interface Extractor {
  (texts: string[], options: { pooling: 'mean' }): Promise<{ tolist(): number[][] }>;
  tokenizer: { unk_token_id?: number; encode(text: string, options: { add_special_tokens: boolean }): number[] };
}

interface Runtime {
  pipeline(task: 'feature-extraction', model: string, options: { dtype: 'fp32'; local_files_only: boolean }): Promise<Extractor>;
}

const extractors = new Map<string, Promise<Extractor>>();

/** A model by its name on the Hugging Face hub, or by its folder. It is loaded when first needed, and once for the process. */
export function localModel(model: string): Embedder {
  return {
    async embed(texts: string[]): Promise<number[][]> {
      const extractor = await extractorOf(model);
      const vectors = (await extractor(texts, { pooling: 'mean' })).tolist();
      return vectors.map((vector, index) => (isLegible(extractor, texts[index]) ? vector : vector.fill(0)));
    },
  };
}

function extractorOf(model: string): Promise<Extractor> {
  let extractor = extractors.get(model);
  if (!extractor) {
    extractor = load(model);
    extractors.set(model, extractor);
    // A failed download may work the next time.
    extractor.catch(() => extractors.delete(model));
  }
  return extractor;
}

async function load(model: string): Promise<Extractor> {
  const isFolder = existsSync(model);
  if (!isFolder && /^(?:[.~/\\]|[A-Za-z]:)/.test(model)) throw new DedupError(`The model folder ${model} does not exist.`);
  const runtime = await importOptional<Runtime>(RUNTIME);
  if (!runtime) {
    throw new DedupError(
      `The semantic pass needs the optional package ${RUNTIME}. Install it beside dedup-audit: npm install ${RUNTIME}@4 (on Linux, set ONNXRUNTIME_NODE_INSTALL=skip first)`,
    );
  }
  try {
    // A quantised model's vectors vary with the other texts in the batch.
    return await runtime.pipeline('feature-extraction', isFolder ? resolve(model) : model, {
      dtype: 'fp32',
      local_files_only: isFolder,
    });
  } catch (error) {
    const advice = isFolder
      ? 'It needs config.json, tokenizer.json and onnx/model.onnx.'
      : 'Check its name and the network, or give a folder that holds it.';
    throw new DedupError(`Could not load the model ${model}: ${messageOf(error).replace(/\.$/, '')}. ${advice}`, {
      cause: error,
    });
  }
}

function isLegible({ tokenizer }: Extractor, text: string): boolean {
  if (!BEYOND_LATIN.test(text)) return true;
  const tokens = tokenizer.encode(text, { add_special_tokens: false });
  return tokens.filter((token) => token === tokenizer.unk_token_id).length <= tokens.length * MOST_UNKNOWN;
}
