import { unitNamed } from '../language/units.js';
import { read } from '../terms/reading.js';
import type { Term } from '../terms/term.js';
import { isCellBorder } from './cells.js';
import type { Comparison } from './comparison.js';

const NUMBERING_COLUMN = /^(?:#|§|no\.?|nr\.?|n[º°]|id|pos\.?|index|number|nummer)$|\b(?:id|no\.|nr\.)$/;

const ROW_NUMBER = /^\d{1,3}\.? \| \p{L}{3}/u;
/** "Brochure (PDF, 2 MB)" gives a file's size. */
const DOWNLOAD = /\b(?:pdf|docx?|xlsx?|pptx?|zip)\b[ ,;|(–-]*[\d.,]+ ?[kmg][bo]\b[^.]{0,20}$/i;
const PAGES = /, \d{1,4}(?:[–-]\d{1,4})?(?=,? |$)/g;
/** A line of contents, "Valves ...... 12". In a narrow column the pages may have wrapped to the next line. */
const LEADER_AND_PAGES = /(?:\. ?){4}(?:\| )?\d+(?:, \d+)*$|(?:\. ?){8}$/;
const CHOICES = /[[({][^\])}|]{1,60}\|/;
const LONG_INDEX_LINE = 5;
const LONGEST_STAMP_LEAD = 4;

/** The number of the table cell in which a term stands, from 0. */
export function cellOf({ terms }: Comparison, side: 0 | 1, { index }: Term): number {
  return terms[side].slice(0, index).filter(isCellBorder).length;
}

/** Whether its place makes a number a label: at the head of a heading, in a column of references, in an index, or under "Last amended". */
export function isPlacedAsLabel(comparison: Comparison, side: 0 | 1, term: Term): boolean {
  const { kind, columns, lead, text } = comparison.passages[side];
  if (term.value?.unit) return term.value.unit.family === unitNamed('B').family && DOWNLOAD.test(text);
  if ((lead !== undefined && isStampLead(lead)) || LEADER_AND_PAGES.test(text.slice(-60))) return true;
  if (kind !== 'row' && isIndexLine(text)) return true;
  if (kind === 'row' && term.index === 0 && !columns?.[0] && ROW_NUMBER.test(text)) return true;
  if (kind === 'heading') return term.index === 0 && comparison.lines[side].at(0).type === 'digits';
  const column = columns?.[cellOf(comparison, side, term)]?.trim().toLowerCase();
  if (!column) return false;
  const { lexicon } = comparison.lines[side];
  // A column of "pages" counts them.
  return (
    NUMBERING_COLUMN.test(column) ||
    (!column.endsWith('s') && (lexicon.has(column, 'label') || lexicon.has(column, 'model'))) ||
    column.includes('§')
  );
}

function isStampLead(lead: string): boolean {
  if (lead.split(' ').length > LONGEST_STAMP_LEAD) return false;
  const { line } = read(lead);
  const cue = line.match(0, 'stamp');
  return cue !== undefined && !line.isCounted(cue.next) && line.length <= cue.next + 1;
}

/** A line of a book's index, "valves, 12, 40–42 vents, 7". */
function isIndexLine(text: string): boolean {
  const references = text.match(PAGES)?.length ?? 0;
  if (references === 0 || text.includes(':')) return false;
  const strayNumbers = text.replace(PAGES, '').match(/(?<!\S)\d+(?!\S)/g)?.length ?? 0;
  return references >= LONG_INDEX_LINE
    ? strayNumbers < references / 4 && !text.endsWith('.')
    : strayNumbers === 0 && /\d$/.test(text);
}

/** The None of "timeout=None" is a name, and so is each choice in the syntax "{ all | none }". */
export function isLiteral({ lines, passages }: Comparison, side: 0 | 1, { from }: Term): boolean {
  const { kind, text } = passages[side];
  const line = lines[side];
  if (line.at(from).text === 'None') return from > 0 && !(kind === 'row' && line.startsSentence(from));
  return line.at(from - 1).text === '|' && CHOICES.test(text);
}

/** The "pack" of "pack()" names a function, and "GRANT" in grant.html the page's subject. Neither is the opposite of anything. */
export function namesAThing({ lines, passages }: Comparison, side: 0 | 1, { from, next, form }: Term): boolean {
  const { text, names = [] } = passages[side];
  const { end, text: written } = lines[side].at(next - 1);
  return text.startsWith('()', end) || (written === written.toUpperCase() && from > 0 && names.includes(form));
}
