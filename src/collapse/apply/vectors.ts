import { DedupError } from '../../model/errors.js';
import { withoutLabel } from '../../read/exports/label.js';
import { toUnitVector } from '../../semantic/embedder.js';
import { localModel } from '../../semantic/local-model.js';
import type { Store, WholeRecord } from '../../stores/store.js';
import { batches } from '../../text/batches.js';
import type { PlanStep } from './plan-steps.js';

type Embed = (texts: string[]) => Promise<number[][]>;

const SAMPLE_SIZE = 5;
const TEXTS_AT_ONCE = 32;
/** Two runtimes of one model agree to 0.999, and two models seldom reach 0.9. */
const LEAST_COSINE = 0.99;
const LENGTH_TOLERANCE = 0.02;

/** A label is no part of what is embedded. */
const plain = (text: string | null | undefined): string => withoutLabel(text ?? '', { dedup: true });
const lengthOf = (vector: number[]): number => Math.hypot(...vector);

/** Gives each new text a vector: the one that it brings, that of a record with the same text, or the model's. */
export class Vectors {
  private embed?: Embed;
  private sample?: WholeRecord[];

  constructor(private readonly store: Store) {}

  /** Fills in what needs no model, and returns the steps that do. */
  async reuse(steps: PlanStep[]): Promise<PlanStep[]> {
    const [own] = steps.flatMap(({ change }) => (change?.content?.vector ? [change.content.vector] : []));
    if (own) await this.requireWidth(own, "The plan's vectors");
    const wanting = steps.filter(({ change }) => change?.content && !change.content.vector);
    const ids = [...new Set(wanting.flatMap(({ vectorFrom }) => vectorFrom ?? []))];
    const sources = new Map((ids.length > 0 ? await this.store.getWhole(ids) : []).map((record) => [record.id, record]));
    return wanting.filter(({ change, vectorFrom }) => {
      const source = sources.get(vectorFrom as string);
      if (change?.content && source && plain(source.text) === plain(change.content.text)) change.content.vector = source.vector;
      return !change?.content?.vector;
    });
  }

  async fill(steps: PlanStep[]): Promise<void> {
    for (const batch of batches(await this.reuse(steps), TEXTS_AT_ONCE)) {
      if (!this.embed) throw new DedupError(`Record ${batch[0].id} needs a vector. Run again with --model.`);
      const vectors = await this.embed(batch.map(({ change }) => plain(change?.content?.text)));
      for (const [at, { id, change }] of batch.entries()) {
        if (lengthOf(vectors[at]) === 0) throw new DedupError(`The model can't read the script of record ${id}.`);
        if (change?.content) change.content.vector = vectors[at];
      }
    }
  }

  /** Vectors of two models can't be compared, and nothing would show it. So the model must first repeat some of the store's. */
  async useModel(name: string): Promise<void> {
    const model = localModel(name) as { embed: Embed };
    const normalised: Embed = async (texts) => (await model.embed(texts)).map((vector) => [...toUnitVector(vector, name)]);
    const sample = await this.samples();
    const stored = sample.map(({ vector }) => vector as number[]);
    const isUnit = stored.every((vector) => Math.abs(lengthOf(vector) - 1) < LENGTH_TOLERANCE);
    this.embed = isUnit ? normalised : model.embed;
    if (sample.length === 0) return;
    const made = await this.embed(sample.map(({ text }) => plain(text)));
    await this.requireWidth(made[0], `The vectors of ${name}`);
    const agreeing = made.filter((vector, at) => areAlike(vector, stored[at])).length;
    if (agreeing > sample.length / 2) return;
    throw new DedupError(
      `The vectors of ${name} don't match the store's for the same texts. Name the model that filled the store, or add new documents with your own loader.`,
    );
  }

  private async requireWidth(vector: number[], whose: string): Promise<void> {
    const width = (await this.samples())[0]?.vector?.length ?? vector.length;
    if (width !== vector.length)
      throw new DedupError(`${whose} have ${vector.length} dimensions, and the store's have ${width}.`);
  }

  /** Short texts, since runtimes cut long ones in different places; but not the shortest, which say too little. */
  private async samples(): Promise<WholeRecord[]> {
    if (this.sample) return this.sample;
    this.sample = [];
    for await (const page of this.store.pages()) {
      const sorted = page.filter(({ text }) => text?.trim()).sort((a, b) => plain(a.text).length - plain(b.text).length);
      const ids = sorted.slice(sorted.length >> 2).map(({ id }) => id);
      const records = ids.length > 0 ? await this.store.getWhole(ids.slice(0, SAMPLE_SIZE)) : [];
      this.sample = records.filter(({ vector }) => vector);
      if (this.sample.length > 0) break;
    }
    return this.sample;
  }
}

function areAlike(a: number[], b: number[]): boolean {
  const cosine = a.reduce((sum, value, at) => sum + value * b[at], 0) / (lengthOf(a) * lengthOf(b));
  return cosine >= LEAST_COSINE && Math.abs(lengthOf(a) / lengthOf(b) - 1) < LENGTH_TOLERANCE;
}
