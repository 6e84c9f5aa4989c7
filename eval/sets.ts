import { readFileSync } from 'node:fs';
import { z } from 'zod';

const oldAndNew = <T extends z.ZodType>(item: T) => z.tuple([item, item]);

const GitOrigin = z.object({
  repository: z.string(),
  /** Left out where they are not known. The files are then sought in the whole history. */
  commits: oldAndNew(z.string()).optional(),
});
const PackageOrigin = z.object({
  registry: z.enum(['npm', 'pypi', 'pypi-source', 'debian', 'debian-source']),
  /** For each version, its packages as `name@version`. */
  packages: oldAndNew(z.array(z.string())),
});

const DocumentSet = z.object({
  name: z.string(),
  /** Nobody who works on the evidence reads its errors. */
  setAside: z.boolean().optional(),
  /** Its documents speak for one organisation about one subject, so a sentence that two of them share is one fact. */
  hasOneOwner: z.boolean().optional(),
  kind: z.enum(['handbook', 'terms', 'guide', 'standard', 'law', 'software', 'tables', 'datasheet']),
  language: z.string(),
  origin: z.union([GitOrigin, PackageOrigin]),
  licence: z.string(),
  /** Two folders, or two files where a version is one document. */
  versions: oldAndNew(z.string()),
});

export type GitOrigin = z.infer<typeof GitOrigin>;
export type Registry = z.infer<typeof PackageOrigin>['registry'];
export type DocumentSet = z.infer<typeof DocumentSet>;

export function readSets(): DocumentSet[] {
  return z.array(DocumentSet).parse(JSON.parse(readFileSync('eval/sets.json', 'utf8')));
}
