import { judge } from '../judge/judge.js';
import type { Circumstances, Judgement, Passage } from '../model/judgement.js';
import { hashText } from '../text/hash.js';

/** In a corpus with more pairs than this, judging is no longer what a second run waits for. */
const MOST_KEPT = 50_000;
const KEY_LENGTH = 16;

/** The judge, with the last audit's verdicts at hand. An edit to one file then costs only the pairs that it touches. */
export class VerdictCache {
  private readonly earlier: Map<string, string>;
  private readonly used = new Map<string, string>();

  /** Takes what `entries` gave for the same code. */
  constructor(entries: string[] = []) {
    this.earlier = new Map(entries.map((entry) => [entry.slice(0, KEY_LENGTH), entry]));
  }

  readonly judge = (a: Passage, b: Passage, circumstances: Circumstances): Judgement => {
    if (this.used.size >= MOST_KEPT) return judge(a, b, circumstances);
    // The judge is pure, and a passage doesn't say where it stands.
    const key = hashText(JSON.stringify([a, b, circumstances]));
    const known = this.earlier.get(key);
    const judgement: Judgement = known === undefined ? judge(a, b, circumstances) : JSON.parse(known.slice(KEY_LENGTH));
    this.used.set(key, known ?? key + JSON.stringify(judgement));
    return judgement;
  };

  /** Each is a key, followed by its judgement as JSON. */
  entries(): string[] {
    return [...this.used.values()];
  }
}
