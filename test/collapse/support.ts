import { fromJsonLines, toJsonLines, workspace } from '../support/workspace.js';

export const WARNING = 'Isolate the pump from the mains before opening any cover.';
export const bleed = (seconds) => `Bleed the line for ${seconds} seconds before restarting the pump.`;
export const record = (id, source, text, metadata = {}) => ({ id, text, metadata: { source, ...metadata } });
export const documentsOf = ({ metadata }) => metadata.dedup.sources.map(({ document }) => document);

export const MANUALS = Object.fromEntries(
  [
    ['7100-v3', 'ninety'],
    ['7100-v4', 'forty'],
    ['7200-v4', 'forty'],
  ].map(([name, seconds]) => [`corpus/pump-${name}.md`, `# Priming\n\n${WARNING}\n\n${bleed(seconds)}\n`]),
);

/** A workspace whose `collapse` audits corpus/ first. A list of records becomes corpus/export.jsonl. */
export function corpus(files) {
  const work = workspace(Array.isArray(files) ? { 'corpus/export.jsonl': toJsonLines(files) } : files);
  const records = (name) => fromJsonLines(work.read(name));
  const collapse = (...flags) => {
    work.audit('corpus');
    work.output('collapse', '--output', 'out.jsonl', ...flags);
    return records('out.jsonl');
  };
  const plan = () => ({
    upserts: records('plan/upserts.jsonl'),
    updates: records('plan/updates.jsonl'),
    deletes: records('plan/deletes.jsonl'),
  });
  return { ...work, records, collapse, plan };
}
