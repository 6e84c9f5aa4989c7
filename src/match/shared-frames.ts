import { release } from '../text/release.js';
import { type Classes, Groups } from './groups.js';

/** The frames that several texts have. Nearly all have one, and those take no room here. */
export class SharedFrames {
  /** By the frame's first text, in ascending order. */
  private readonly frames = new Map<number, Uint32Array>();
  private readonly isLater: Uint8Array;

  /** Uses up the classes. */
  constructor(classes: Classes) {
    const groups = new Groups(classes);
    this.isLater = new Uint8Array(classes.classOf.length);
    for (let frame = 0; frame < groups.count; frame++) {
      if (groups.size(frame) < 2) continue;
      const texts = groups.members(frame).slice();
      this.frames.set(texts[0], texts);
      for (let at = 1; at < texts.length; at++) this.isLater[texts[at]] = 1;
    }
    for (const numbers of [groups.classOf, groups.starts, groups.items]) release(numbers);
  }

  [Symbol.iterator](): Iterator<Uint32Array> {
    return this.frames.values();
  }

  isFirst(text: number): boolean {
    return this.isLater[text] === 0;
  }

  /** The texts of the frame whose first text this is. */
  startedBy(text: number): Uint32Array | number[] {
    return this.frames.get(text) ?? [text];
  }
}
