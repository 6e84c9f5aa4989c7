import { perKey } from '../read/exports/values.js';
import type { CollapseNote } from './note.js';

const NAMED_DOCUMENTS = 10;
const EXTENSION = /\.[a-z][a-z\d]{1,7}$/i;
const MODEL_AND_VERSION = /(?<![a-z\d])((?!(?:19|20)\d\d\b)[a-z]{0,3}\d{3,}[a-z]?)[-_ ]((?:v|rev[-_ ]?)[a-z\d]{1,3}(?:\.\d+)*)$/i;

/**
 * "manuals/oven-3050-v3.pdf" is "3050 v3", and "docs/2.4/billing/invoices.md" is "2.4/billing/invoices".
 * It depends on no other document, so that a new one changes no other record.
 */
const shortName = perKey((document) => {
  const folders = document.split(/[/\\]/).filter((step) => step !== '' && step !== '.' && step !== '..');
  const file = (folders.pop() ?? document).replace(EXTENSION, '');
  const model = MODEL_AND_VERSION.exec(file.slice(-60));
  if (model) return `${model[1]} ${model[2]}`;
  const versionFolder = folders.findLastIndex((folder) => /^v?\d[\d.x-]*$/i.test(folder));
  return [...folders.slice(versionFolder), file].join('/');
});

export function describeDocuments(documents: string[]): string {
  if (documents.length === 1) return shortName(documents[0]);
  const names = [...new Set(documents.map(shortName))];
  const more = names.length - NAMED_DOCUMENTS;
  return names.slice(0, NAMED_DOCUMENTS).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** What --label puts after "applies to:". */
export function labelOf({ appliesTo, supersededBy }: CollapseNote): string {
  return supersededBy ? `${appliesTo} · superseded by ${describeDocuments(supersededBy)}` : appliesTo;
}
