import { fingerprint } from '../../match/fingerprint.js';
import { CHUNK, mix } from '../../match/prints.js';
import type { Layout, Pack, Part, PartHeader } from '../../model/layout.js';
import { writeBody } from '../../state/pack-writer.js';
import { hashBytes, hashText, toHex } from '../../text/hash.js';
import { type EncodedLayout, Utf8 } from '../../text/utf8.js';

/** Small enough to read for the sake of one chunk, and large enough that rows cost little. */
const PACK_CHARACTERS = 64 * 1024;

/** How often a document has had each text so far, by its hash. */
export type Repeats = Map<number, number>;

/** Gathers laid-out documents into packs, and hands each on when it is full. */
export class PackBuilder {
  private layouts: EncodedLayout[] = [];
  private parts: Part[] = [];
  private repeats: Repeats[] = [];
  private characters = 0;

  constructor(private readonly deliver: (pack: Pack) => void) {}

  /** The parts of one document share their `repeats`. */
  add(header: PartHeader, layout: Layout, repeats: Repeats = new Map()): void {
    const { text, chunks, statements } = layout;
    const utf8 = new Utf8(text);
    this.layouts.push({ text, chunks, statements, utf8 });
    this.parts.push({
      ...header,
      chunks: chunks.length,
      statements: statements.length,
      characters: text.length,
      textHash: toHex(hashBytes(utf8.bytes)),
    });
    this.repeats.push(repeats);
    this.characters += text.length;
    if (this.characters >= PACK_CHARACTERS) this.flush();
  }

  flush(): void {
    if (this.parts.length === 0) return;
    const prints = fingerprint(this.layouts);
    const body = writeBody(this.layouts, chunkKeys(this.parts, this.repeats, prints));
    this.deliver({ parts: JSON.stringify(this.parts), prints: new Uint8Array(prints.buffer), body });
    this.layouts = [];
    this.parts = [];
    this.repeats = [];
    this.characters = 0;
  }
}

/** A key depends on the chunk's text, its scope, and how often the text came before, so an edit elsewhere changes no id. */
function chunkKeys(parts: Part[], repeatsByPart: Repeats[], prints: Int32Array): Int32Array {
  const keys = new Int32Array(2 * parts.reduce((sum, part) => sum + part.chunks, 0));
  let chunk = 0;
  for (const [index, { chunks, scope }] of parts.entries()) {
    const salt = scope === undefined ? 0 : Number.parseInt(hashText(scope).slice(0, 8), 16);
    const repeats = repeatsByPart[index];
    for (const end = chunk + chunks; chunk < end; chunk++) {
      const hash = prints[chunk * CHUNK.width + CHUNK.exact];
      const repeat = repeats.get(hash) ?? 0;
      repeats.set(hash, repeat + 1);
      keys[2 * chunk] = hash ^ salt;
      keys[2 * chunk + 1] = prints[chunk * CHUNK.width + CHUNK.exact + 1] ^ mix(repeat);
    }
  }
  return keys;
}
