import { fromJsonLines, toJsonLines, workspace } from '../support/workspace.js';

export const WARNING = 'Wear long gloves whenever you reach into the hot chamber.';
export const cool = (minutes) => `Cool each tray for ${minutes} minutes before stacking it in a cart.`;
export const record = (id, source, text, metadata = {}) => ({ id, text, metadata: { source, ...metadata } });
export const documentsOf = ({ metadata }) => metadata.dedup.sources.map(({ document }) => document);

export const MANUALS = Object.fromEntries(
  [
    ['3050-v3', 'ninety'],
    ['3050-v4', 'forty'],
    ['3060-v4', 'forty'],
  ].map(([name, minutes]) => [`corpus/oven-${name}.md`, `# Cooling\n\n${WARNING}\n\n${cool(minutes)}\n`]),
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
