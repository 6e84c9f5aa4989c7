import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { DECISIONS, type Mark, type MarksFile, STANCES } from '../model/decisions.js';
import { DedupError, messageOf } from '../model/errors.js';

const reason = z.optional(z.string());
const fileSchema: z.ZodMiniType<MarksFile> = z.object({
  formatVersion: z.literal(1),
  marks: z.array(
    z.object({
      id: z.string(),
      decision: z.enum(STANCES),
      reason,
      replaces: z.optional(z.object({ decision: z.enum(DECISIONS), reason })),
    }),
  ),
});

export function readMarks(path: string): Mark[] {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new DedupError(`Could not read the marks in ${path}: ${messageOf(error)}`);
  }
  const parsed = fileSchema.safeParse(value);
  if (parsed.success) return parsed.data.marks;
  const field = parsed.error.issues[0].path.join('.') || 'marks';
  throw new DedupError(`${path} is not a file of marks that this dedup's HTML report saves: "${field}" is missing or wrong.`);
}
