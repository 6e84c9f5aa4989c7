import type { DocumentOverlap, Overview, Replacement, SimilarityBand, Skipped } from '../model/audit.js';
import type { Removal, RemovalKind } from '../model/blocks.js';
import type { Decided, Stance } from '../model/decisions.js';
import {
  type Contribution,
  type Finding,
  type FindingVerdict,
  type OrderedBy,
  REASONS,
  type Relation,
  type Side,
  type Source,
} from '../model/findings.js';
import type { Unmarked } from '../versions/unmarked.js';
import { startOf } from './marked-text.js';
import { nameBeside, nameWithin } from './names.js';
import { type ReportOptions, VERDICTS } from './options.js';
import type { Selection, Tally } from './selection.js';

// The wording that the formats share. Nothing here is escaped: each format does that in its own way.

export const TITLES: Record<FindingVerdict | 'repeated' | 'passage', string> = {
  repeated: 'Most frequent texts',
  passage: 'Repeated passages',
  conflict: 'Conflicts',
  possible: 'Possible conflicts',
  paraphrase: 'Paraphrases',
  explained: 'Explained',
  reworded: 'Reworded',
  variant: 'Variants',
  quotation: 'Quotations',
};

export const ORDER_BASIS: Record<OrderedBy, string> = {
  path: 'version marks in the paths',
  metadata: 'front matter or metadata',
  config: 'the config',
};

export const RELATION_NAMES: Record<Relation, string> = {
  version: 'between versions',
  'cross-document': 'across documents',
  drift: 'drifted apart',
};

export const STANCE_NAMES: Record<Stance, string> = {
  intended: 'intended',
  'to-fix': 'to fix',
  'false-alarm': 'false alarm',
  undecided: 'undecided',
};

export const NOT_REPLACED_ADVICE =
  'To settle it, name the live documents under "authoritative" in the config, or their order under "versions".';
export const NAMES_ADVICE = 'If these are models of one product, so that one text may stand for all, confirm them in the config.';

const REMOVAL_NAMES: Record<RemovalKind, string> = {
  header: 'running header',
  footer: 'running footer',
  'page-number': 'page number',
  'line-number': 'line number',
  contents: 'table of contents',
  menu: 'menu',
  hidden: 'hidden element',
  'responsive-copy': 'copy for another screen size',
};

const CHANGE_LENGTH = 60;
const SIDES_IN_HEADLINE = 4;

/** By hand, since loading Intl's number formats costs more than a short report does. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function shortId(id: string): string {
  return id.slice(0, 8);
}

/** "(61)", or "(top 20 of 61)". */
export function shownOf(shown: number, total: number, word: 'top' | 'first'): string {
  return shown < total ? `(${word} ${figure(shown)} of ${figure(total)})` : `(${figure(total)})`;
}

export function copyShare({ summary }: Overview): string {
  return `${(summary.chunks === 0 ? 0 : 100 * (1 - summary.distinctChunks / summary.chunks)).toFixed(1)}%`;
}

export function summaryPhrase(overview: Overview): string {
  const { summary, skipped, otherFiles } = overview;
  const records = skipped.filter((entry) => entry.code === 'bad-record').length;
  const files = skipped.length - records;
  const sizes = `${counted(summary.documents, 'document')}, ${counted(summary.chunks, 'chunk')}`;
  return [
    `${sizes}, ${figure(summary.distinctChunks)} distinct (${copyShare(overview)} are copies).`,
    files > 0 && `${counted(files, 'file')} skipped.`,
    records > 0 && `${counted(records, 'record')} skipped.`,
    otherFiles > 0 && `${counted(otherFiles, 'other file')} not read.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** As it would be typed. Double quotes work in every shell, but only single ones keep "$", "`" and "!" from acting. */
export function shellWord(text: string): string {
  if (/^[\w./,-]+$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

function narrowingFlags({ kind = [], document: globs = [], owner = [], decision = [] }: Partial<ReportOptions>): string[] {
  return [
    ...(kind.length > 0 ? [`--kind ${kind.join(',')}`] : []),
    ...(decision.length > 0 ? [`--decision ${decision.join(',')}`] : []),
    ...globs.map((glob) => `--document ${shellWord(glob)}`),
    ...owner.map((name) => `--owner ${shellWord(name)}`),
  ];
}

export function narrowingPhrase(selection: Selection): string {
  return `Narrowed by ${narrowingFlags(selection.options).join(' ')}`;
}

/** The command for another look at the same selection. */
export function reportCommand(selection: Selection, flags: string): string {
  return ['dedup report', ...narrowingFlags(selection.options), flags].join(' ');
}

/** Another command for the same documents. */
export function commandForDocuments(command: string, { document, owner }: ReportOptions): string {
  return [command, ...narrowingFlags({ document, owner })].join(' ');
}

/** "212 explained (180 label, 32 stamp), 4 quotations": what is counted but not listed. Empty where there is none. */
export function unlistedPhrase(selection: Selection, { counts, reasons }: Tally): string {
  const byReason = REASONS.filter((reason) => reasons[reason] > 0)
    .sort((a, b) => reasons[b] - reasons[a])
    .map((reason) => `${figure(reasons[reason])} ${reason}`);
  return VERDICTS.filter((verdict) => !selection.lists(verdict) && counts[verdict] > 0)
    .map((verdict) => {
      if (verdict === 'explained') return `${figure(counts.explained)} explained (${byReason.join(', ')})`;
      if (verdict === 'possible') return counted(counts.possible, 'possible conflict');
      return verdict === 'reworded' ? `${figure(counts.reworded)} reworded` : counted(counts[verdict], verdict);
    })
    .join(', ');
}

/** A conflict's kinds, an explained finding's reason, or else the verdict. */
export function kindsOf(finding: Finding): string[] {
  if ('kinds' in finding) return finding.kinds;
  return [finding.verdict === 'explained' ? finding.reason : finding.verdict];
}

/** "93%". Rounded down, so that nothing under the line seems to reach it, and nothing seems certain. */
export function confidencePhrase(confidence: number): string {
  return `${Math.min(Math.floor(100 * confidence + 1e-9), 99)}%`;
}

/** "93% sure". Absent for a finding without a confidence. */
export function surenessPhrase(finding: Finding): string | undefined {
  return 'kinds' in finding && finding.confidence !== undefined ? `${confidencePhrase(finding.confidence)} sure` : undefined;
}

/** The evidence under its two headings, weightiest first. A heading with nothing under it is left out. */
export function evidenceLists(evidence: Contribution[] = []): [title: string, entries: Contribution[]][] {
  const lists: [string, Contribution[]][] = [
    ['For a real conflict', evidence.filter(({ weight }) => weight > 0)],
    ['Against', evidence.filter(({ weight }) => weight < 0)],
  ];
  return lists.filter(([, entries]) => entries.length > 0);
}

export function weightPhrase(weight: number): string {
  return `${weight > 0 ? '+' : '−'}${Math.abs(weight).toFixed(1)}`;
}

export function decidedPhrase({ decision, reason }: Decided): string {
  return `Decided: ${STANCE_NAMES[decision]}${reason ? ` (${reason})` : ''}`;
}

/** "2 intended, 1 to fix, 7 undecided". */
export function stancesPhrase(stances: Stance[]): string {
  return Object.entries(STANCE_NAMES)
    .map(([stance, name]) => [stances.filter((taken) => taken === stance).length, name] as const)
    .flatMap(([count, name]) => (count > 0 ? [`${figure(count)} ${name}`] : []))
    .join(', ');
}

/** Absent where no side is known to be older. */
export function standingOf(
  side: Pick<Side, 'superseded'>,
  { sides }: { sides: (typeof side)[] },
): 'superseded' | 'current' | undefined {
  if (side.superseded) return 'superseded';
  return sides.some((other) => other.superseded) ? 'current' : undefined;
}

export function recurrencePhrase(others: number): string {
  return `The same change in ${counted(others, 'more place')}:`;
}

/** "200 → 120" where a newer version replaced the first, else "200 / 120". */
export function changePhrase(finding: Finding): string {
  if (finding.verdict === 'paraphrase') {
    return `cosine ${finding.similarity.toFixed(2)}${finding.valuesDiffer ? ', but the values differ' : ''}`;
  }
  if (finding.verdict === 'quotation' || finding.sides.every((side) => side.changed.length === 0)) return '';
  const changes = finding.sides.slice(0, SIDES_IN_HEADLINE).map((side, index) => {
    const words = startOf(side.changed.join(', '), CHANGE_LENGTH) || '(nothing)';
    if (index === finding.sides.length - 1) return words;
    const isOlder = side.superseded || side.sources.some((source) => source.supersededBy !== undefined);
    return `${words} ${isOlder ? '→' : '/'} `;
  });
  return changes.join('') + (finding.sides.length > SIDES_IN_HEADLINE ? '…' : '');
}

/** "manual.pdf p.12" or "guide.md:40", which terminals can open. A record of an export may have only its id. */
export function placePhrase({ document, page, line, heading, chunk }: Source, folder = ''): string {
  const name = nameWithin(folder, document);
  if (page !== undefined) return `${name} p.${page}`;
  if (line !== undefined) return `${name}:${line}`;
  return heading === undefined && chunk !== undefined ? `${name} (chunk ${chunk})` : name;
}

export function supersededPhrase({ document, supersededBy }: Source): string | undefined {
  return supersededBy === undefined ? undefined : `superseded by ${nameBeside(supersededBy, document)}`;
}

export function replacementPhrase({ document, replacedBy, clears }: Replacement, folder = ''): string {
  const effect = clears > 0 ? ` Removing it would clear ${counted(clears, 'conflict')}.` : '';
  return `${nameWithin(folder, document)} is replaced by ${nameBeside(replacedBy, document)}.${effect}`;
}

export function notReplacedPhrase({ document, other, why }: Unmarked, folder = ''): string {
  return `${nameWithin(folder, document)} is not marked as replaced by ${nameBeside(other, document)}: ${why}.`;
}

export function overlapPhrase({ documents: [a, b], share, sharedChunks }: DocumentOverlap, folder = ''): string {
  const extent = `${counted(sharedChunks, 'chunk')}, ${Math.round(100 * share)}% of the smaller`;
  return `${nameWithin(folder, a)} and ${nameBeside(b, a)} share ${extent}`;
}

export function removalPhrase({ kind, count, documents, text }: Removal & { documents: number }): string {
  return `${REMOVAL_NAMES[kind]}, ${counted(count, 'time')} in ${counted(documents, 'document')}: ${text}`;
}

export function skippedPhrase({ document, line, reason }: Skipped): string {
  return `${document}${line === undefined ? '' : `, line ${line}`}: ${reason}`;
}

export function bandPhrase({ from, to }: Pick<SimilarityBand, 'from' | 'to'>): string {
  return `${from.toFixed(2)}–${Math.min(to, 1).toFixed(2)}`;
}
