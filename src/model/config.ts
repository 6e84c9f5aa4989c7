import { z } from 'zod';
import { DedupError } from './errors.js';
import type { Settings } from './settings.js';

const CONFIG_VERSION = 1;

const texts = z.array(z.string().min(1));
const share = z.number().min(0).max(1);
const field = z.string().min(1);
const oneOrByGlob = z.union([field, z.record(field, field)]);

export const configSchema = z
  .strictObject({
    $schema: z.string().describe('Where an editor finds this schema.'),
    formatVersion: z.literal(CONFIG_VERSION).describe('The version of this format. Leaving it out means 1.'),
    chunker: z.enum(['paragraph', 'window']).describe('How files are cut into chunks.'),
    chunkSize: z.int().min(1).describe('The most characters in a chunk.'),
    overlap: z.int().min(0).describe('Characters that neighbouring windows share.'),
    minLength: z.int().min(0).describe('Shorter chunks are neither counted as duplicates nor collapsed.'),
    threshold: share.describe('How alike two statements must be to count as near-duplicates.'),
    minConfidence: share.describe('The confidence from which a conflict is listed, and fails the check.'),
    exclude: texts.describe('Globs of documents to leave out, also inside an export.'),
    textField: oneOrByGlob.describe("The field that holds a record's text: one for all exports, or one for each glob."),
    encoding: oneOrByGlob.describe('The code page of text that is not Unicode: one for all files, or one for each glob.'),
    ocr: z.boolean().describe('Whether scans and pictures are read by character recognition.'),
    sourceField: field.describe("The field that names a record's document."),
    scopeField: field.describe("The metadata field that names a document's audience."),
    scopes: z.record(field, texts).describe('Scope names, each with the globs of its documents.'),
    names: z.union([texts, z.record(field, texts)]).describe('Product names: a list, or document globs with their own names.'),
    versions: z.array(texts).describe('Lists of globs for the versions of a document or folder, oldest first.'),
    maintained: texts.describe('Globs or marks of versions that are supported side by side.'),
    authoritative: texts.describe('Globs of the live documents, which win over any other copy.'),
    mergeFields: texts.describe('Metadata fields that may differ between chunks that merge.'),
    keepApart: z
      .union([texts, z.strictObject({ texts, paths: texts }).partial()])
      .describe('Texts and document globs that are never collapsed.'),
    baseline: field.describe('The file of accepted conflicts.'),
    failOn: z.enum(['any', 'version', 'cross-document']).describe('The relation whose new conflicts fail the check.'),
    state: field.describe('The folder that holds the saved audit.'),
    fileTimeout: z.number().positive().max(86_400).describe('Seconds that one document may take to read.'),
    threads: z.int().min(1).max(256).describe('Threads that read files.'),
    semantic: z.boolean().describe('Whether the audit also looks for paraphrases.'),
    model: field.describe("An embedding model's name or folder."),
    similarityThreshold: share.describe('The cosine from which two chunks are paraphrases.'),
    guard: z.enum(['words', 'values']).describe('Whether the Deduplicator asks for the same words, or only the same values.'),
    useHash: z.boolean().describe('Whether the Deduplicator drops exact copies.'),
    useSimilarity: z.boolean().describe('Whether the Deduplicator drops paraphrases.'),
    enabled: z.boolean().describe('With false, the Deduplicator passes every chunk through.'),
  })
  .partial()
  .meta({ title: 'dedup.config.json' });

/** The content of dedup.config.json. */
export type Config = z.input<typeof configSchema>;

/** `origin` names the config in error messages. */
export function parseConfig(value: unknown, origin = 'the config'): Partial<Settings> {
  const parsed = configSchema.safeParse(value);
  if (!parsed.success) throw new DedupError(describeFault(value, parsed.error.issues[0], origin));
  const { $schema: _schema, formatVersion: _version, keepApart, ...rest } = parsed.data;
  const settings: Partial<Settings> = Object.fromEntries(Object.entries(rest).filter(([, setting]) => setting !== undefined));
  if (Array.isArray(keepApart)) settings.keepApart = { texts: keepApart, paths: keepApart };
  else if (keepApart) settings.keepApart = { texts: keepApart.texts ?? [], paths: keepApart.paths ?? [] };
  return settings;
}

function describeFault(value: unknown, issue: z.core.$ZodIssue, origin: string): string {
  const version = (value as Config | null)?.formatVersion;
  if (typeof version === 'number' && version > CONFIG_VERSION) {
    return `Format version ${version} of ${origin} is newer than this dedup reads. Upgrade dedup.`;
  }
  if (issue.code === 'unrecognized_keys') {
    const keys = issue.keys.map((key) => JSON.stringify(key)).join(', ');
    return `Unknown key ${keys} in ${origin}. The keys are: ${Object.keys(configSchema.shape).join(', ')}.`;
  }
  if (issue.path.length === 0) return `Expected an object in ${origin}.`;
  return `Bad value for "${issue.path.join('.')}" in ${origin}: ${issue.message.replace(/^Invalid input: /, '')}.`;
}
