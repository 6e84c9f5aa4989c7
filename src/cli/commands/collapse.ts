import { type Command, Option } from 'commander';
import type { CollapseOptions, CollapseResult } from '../../api/collapse.js';
import { counted, figure } from '../../report/phrases.js';
import { plainText } from '../../report/terminal-text.js';
import { warn } from '../messages.js';
import { addStateOptions, collect } from '../options.js';

type Flags = Omit<CollapseOptions, 'mergeFields'> & { mergeField?: string[] };

const LISTED_FIELDS = 20;
const EXAMPLES = `
Examples:
  dedup collapse --output chunks.jsonl
  dedup collapse --output chunks.jsonl --flat --merge-field product
  dedup collapse --output new.jsonl --previous chunks.jsonl --plan plan

Beside the output it writes <file>.restore, which holds the removed text of every scope.`;

export function register(program: Command): void {
  const command = program
    .command('collapse')
    .description("write the saved audit's chunks with each text once, listing all its sources; conflicts are kept and marked")
    .requiredOption('-o, --output <file>', 'the JSON Lines file to write')
    .option('--label', 'put the note into each text: [applies to: 3050 v3 · superseded by 3050 v4]')
    .option('--flat', 'write metadata that a vector store accepts: no nesting, no nulls, under 40 KB')
    .option('--llamaindex', 'write flat LlamaIndex nodes, which embed their text without the note')
    .addOption(
      new Option('--id-format <format>', 'write ids as Qdrant (uuid) or Chroma (string) needs them').choices(['uuid', 'string']),
    )
    .option(
      '--merge-field <key>',
      'let records that differ in this field merge, and keep its values as a list; repeatable',
      collect,
    )
    .option('--scope-field <key>', 'also keep records apart that differ in this metadata field')
    .option('--baseline <file>', 'the file of decisions, whose false alarms get no mark (default: that of the audit)')
    .option('--plan <dir>', 'write the upserts, updates and deletes to this folder, for dedup apply or your own loader')
    .option(
      '--previous <file>',
      "the last collapsed file or a store's dump, from which the plan starts (default: the audited store, or none)",
    );
  addStateOptions(command).addHelpText('after', EXAMPLES).action(run);
}

async function run(flags: Flags): Promise<void> {
  const { collapse } = await import('../../api/collapse.js');
  const { mergeField, ...options } = flags;
  const result = await collapse({ ...options, mergeFields: mergeField });
  for (const warning of result.warnings) warn(warning);
  for (const line of summary(result, flags)) console.log(plainText(line));
}

function* summary(result: CollapseResult, flags: Flags): Iterable<string> {
  const { chunks, records, merged, replaced, superseded, conflicting, excluded, differingFields, heldBack, plan } = result;
  yield `${counted(chunks, 'chunk')} became ${counted(records, 'record')} in ${flags.output}: ${figure(merged)} merged into another.`;
  if (conflicting > 0) yield `Kept and marked: ${figure(conflicting)} in conflict, ${figure(superseded)} superseded.`;
  if (replaced > 0)
    yield `Only in replaced documents: ${counted(replaced, 'record')}. Filter on ${result.currentField} to leave them out.`;
  if (excluded > 0) yield `Left out by exclude: ${counted(excluded, 'record')}.`;
  if (heldBack.length > 0) {
    yield `Merges held back by metadata: ${listed(heldBack.map(({ field, merges }) => `${field} (${figure(merges)})`))}.`;
    yield 'If a field has no say in who may read a text, --merge-field releases them, and keeps its values as a list.';
  }
  if (differingFields.length > 0)
    yield `Merged records differed in: ${listed(differingFields)}. Keep one as a list with --merge-field.`;
  if (plan) {
    yield `Plan in ${flags.plan}: ${counted(plan.upserts, 'upsert')}, ${counted(plan.updates, 'metadata update')}, ${counted(plan.deletes, 'delete')}.`;
    yield `To see what it would do to a store: dedup apply ${flags.plan} --to URL`;
  }
  yield `dedup restore undoes this with ${result.restoreFile}, which holds text of every scope.`;
}

const listed = (items: string[]): string =>
  items.slice(0, LISTED_FIELDS).join(', ') + (items.length > LISTED_FIELDS ? ', …' : '');
