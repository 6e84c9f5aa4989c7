import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { DECISIONS } from '../model/decisions.js';
import { DedupError, messageOf } from '../model/errors.js';
import { decodeText } from '../read/markup/decode.js';
import { writeAtomically } from '../state/atomic-file.js';
import { compareText } from '../text/order.js';

/** Format 2 adds decisions. A file without any is still written as format 1, which every release reads. */
const FORMAT_VERSION = 2;
const MERGE_MARKER = /^(<{7}|={7}|>{7})(\s|$)/m;

const texts = z.array(z.string());

const sideSchema = z.object({
  text: z.string(),
  context: z.optional(z.string()),
  changed: z.optional(texts),
  /** How some of its documents put it instead. */
  wordings: z.optional(texts),
  documents: texts,
  /** The newest versions of its documents, where they say otherwise. */
  supersededBy: z.optional(texts),
  /** By document, a hash of its first words, so that it is still known after a rename. */
  openings: z.optional(z.record(z.string(), z.string())),
});

const entrySchema = z.object({
  /** Absent for `intended`. */
  decision: z.optional(z.enum(DECISIONS)),
  reason: z.optional(z.string()),
  sides: z.array(sideSchema).check(z.minLength(2)),
});

const skipSchema = z.object({
  document: z.string(),
  code: z.string(),
  /** How many bad records of an export are accepted. */
  records: z.optional(z.number()),
  recordHashes: z.optional(texts),
  /** Of its bytes, so that it is still known after a rename. */
  hash: z.optional(z.string()),
  reason: z.optional(z.string()),
});

const baselineSchema = z.object({
  formatVersion: z.literal([1, FORMAT_VERSION]),
  conflicts: z.array(entrySchema),
  skipped: z._default(z.array(skipSchema), []),
});

export type EntrySide = z.infer<typeof sideSchema>;
/** An accepted conflict. It holds texts and no hashes of them, so that each release can judge them afresh. */
export type Entry = z.infer<typeof entrySchema>;
export type AcceptedSkip = z.infer<typeof skipSchema>;

export interface Baseline {
  conflicts: Entry[];
  skipped: AcceptedSkip[];
}

/** A missing file is an empty baseline. */
export function readBaseline(path: string): Baseline {
  let text: string;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { conflicts: [], skipped: [] };
    throw new DedupError(`Could not read the baseline ${path}: ${messageOf(error)}`);
  }
  return validate(parse(text, path), path);
}

function parse(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!MERGE_MARKER.test(text)) throw malformed(path, `it is not JSON (${messageOf(error)})`);
    throw new DedupError(`The baseline ${path} has an unresolved merge conflict. Keep either side, then accept what is missing.`);
  }
}

function validate(value: unknown, path: string): Baseline {
  const version = (value as { formatVersion?: unknown } | null)?.formatVersion;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new DedupError(
      `The baseline ${path} has format version ${version}, which is newer than this dedup reads. Upgrade dedup.`,
    );
  }
  const parsed = baselineSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0].path.join('.');
  throw malformed(path, field === '' ? 'it is not an object' : `"${field}" is missing or wrong`);
}

function malformed(path: string, cause: string): DedupError {
  return new DedupError(`The baseline ${path} is malformed: ${cause}. Restore it, or delete it and run dedup accept again.`);
}

/** Sorted by text, so that a renamed file moves no entry. */
export function writeBaseline(path: string, { conflicts, skipped }: Baseline): void {
  const byContent = new Map(conflicts.map((entry) => [JSON.stringify(entry.sides), entry]));
  const content = {
    formatVersion: conflicts.some((entry) => entry.decision !== undefined) ? FORMAT_VERSION : 1,
    conflicts: [...byContent].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry),
    skipped: skipped.toSorted((a, b) => compareText(a.document, b.document) || compareText(a.code, b.code)),
  };
  writeAtomically(path, [JSON.stringify(content, null, 2), '\n']);
}
