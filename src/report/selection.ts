import { withoutFalseAlarms } from '../gate/decisions.js';
import { isDisagreement } from '../gate/refile.js';
import { type NameProposal, proposedNames } from '../merge/proposed-names.js';
import type { Audit, Overview, Query } from '../model/audit.js';
import type { Decided } from '../model/decisions.js';
import { DedupError } from '../model/errors.js';
import {
  CONFLICT_KINDS,
  type Finding,
  type FindingOf,
  type FindingVerdict,
  LISTED_SOURCES,
  type Place,
  REASONS,
  type Reason,
  type RepeatedText,
} from '../model/findings.js';
import { globMatcher } from '../text/globs.js';
import { type Unmarked, unmarkedVersions } from '../versions/unmarked.js';
import type { ReportOptions, Status } from './options.js';
import { documentOwners, ownerKey } from './owners.js';
import { changeKey, gatherRecurring, type Recurring } from './recurrences.js';

type DocumentTest = (name: string) => boolean;
const OWNERS_NAMED = 10;

export type Tally = Pick<Overview, 'counts' | 'reasons'>;

/** The part of an audit that the options ask for. Every format reads through it, so they all narrow alike. */
export class Selection {
  /** With the false alarms filed as explained. */
  readonly audit: Audit;
  /** With its lists of documents narrowed. Its summary and counts stay those of the whole audit. */
  readonly overview: Overview;
  readonly isNarrowed: boolean;
  /** Absent without `--document` and `--owner`. */
  readonly isWanted: DocumentTest | undefined;
  private readonly kinds: string[];
  private readonly stances: string[];
  private knownOwners: Map<string, string[]> | undefined;

  constructor(
    saved: Audit,
    readonly options: ReportOptions,
  ) {
    this.kinds = options.kind ?? [];
    this.stances = options.decision ?? [];
    const audit = options.decisions ? withoutFalseAlarms(saved, options.decisions) : saved;
    this.audit = audit;
    const tests = [documentTest(audit, options.document), this.ownerTest()].filter((test) => test !== undefined);
    this.isWanted = tests.length === 0 ? undefined : (name) => tests.every((test) => test(name));
    this.isNarrowed = this.kinds.length > 0 || this.stances.length > 0 || this.isWanted !== undefined;
    this.overview = this.isWanted ? narrowOverview(audit.overview, this.isWanted) : audit.overview;
  }

  /** By document. Read on first use, since most reports name no owner. */
  get owners(): Map<string, string[]> {
    this.knownOwners ??= documentOwners(this.audit);
    return this.knownOwners;
  }

  /** Whether `--kind` and `--decision` leave room for what concerns whole documents. */
  get hasDocumentLists(): boolean {
    return this.kinds.length === 0 && this.stances.length === 0;
  }

  /** Whether `--kind` and `--decision` leave these in. */
  allows(verdict: FindingVerdict | 'repeated'): boolean {
    const decidable = verdict === 'explained' ? this.stances.includes('false-alarm') : ['conflict', 'possible'].includes(verdict);
    if (this.stances.length > 0 && !decidable) return false;
    return this.kinds.length === 0 || this.kinds.includes(verdict) || this.kindsOf(verdict).length > 0;
  }

  /** Whether these are listed, rather than only counted. Naming a kind lists it without `--all`. */
  lists(verdict: FindingVerdict): boolean {
    const asksForDecided = this.stances.length > 0 && !this.stances.includes('undecided');
    if (verdict === 'possible' && !this.options.all && !asksForDecided) return this.kinds.includes(verdict);
    if (!this.hasDocumentLists) return this.allows(verdict);
    return this.options.all === true || verdict === 'conflict' || verdict === 'paraphrase';
  }

  *findings<V extends FindingVerdict>(verdict: V, query: Pick<Query, 'allSources'> = {}): Iterable<FindingOf<V>> {
    if (!this.allows(verdict)) return;
    for (const finding of this.audit.findings(verdict, { ...this.documentQuery(), ...query })) {
      if (!this.isOfWantedKind(finding) || !this.hasWantedDecision(finding)) continue;
      yield this.isWanted ? { ...finding, sides: finding.sides.map((side) => this.withWantedSourcesFirst(side)) } : finding;
    }
  }

  /** The findings as people read them: one change that recurs comes once, with its other places. */
  *changes(verdict: FindingVerdict): Iterable<Recurring<Finding>> {
    const findings = this.findings(verdict);
    const keyOf = (finding: Finding): string =>
      JSON.stringify([changeKey(finding), this.statusOf(finding), this.decidedOf(finding)]);
    if (verdict !== 'conflict' && verdict !== 'possible') for (const finding of findings) yield [finding];
    else yield* gatherRecurring(findings, keyOf);
  }

  /** The start of one of the audit's lists of repeated texts. */
  *texts(list: 'repeated' | 'passages' | 'shortest', limit = this.options.top): Iterable<RepeatedText> {
    if (!this.allows('repeated') || limit === 0) return;
    const firstSourceOnly = list !== 'shortest' && ['text', 'markdown'].includes(this.options.format);
    for (const text of this.audit[list]({ ...this.documentQuery(), limit, firstSourceOnly }))
      yield this.withWantedSourcesFirst(text);
  }

  statusOf(finding: Finding): Status | undefined {
    return finding.verdict === 'conflict' ? this.options.statusOf?.(finding) : undefined;
  }

  decidedOf({ id }: Finding): Decided | undefined {
    return this.options.decisions?.get(id);
  }

  ownersOf({ sides }: Finding): string[] {
    return [...new Set(sides.flatMap(({ sources }) => sources.flatMap(({ document }) => this.owners.get(document) ?? [])))];
  }

  readonly isWantedOwner = (owner: string): boolean => {
    const { owner: wanted = [] } = this.options;
    return wanted.length === 0 || wanted.some((name) => isNamed(owner, name));
  };

  /** The documents that look like earlier editions, and why nothing proves it. */
  notReplaced(): Unmarked[] {
    return unmarkedVersions(this.audit).filter(({ document, other }) =>
      [document, other].some((name) => this.isWanted?.(name) ?? true),
    );
  }

  proposedNames(): NameProposal[] {
    return proposedNames(this.audit).filter(({ documents }) => documents.some((name) => this.isWanted?.(name) ?? true));
  }

  /** How much the selection holds. Only a narrowed one has to be counted. */
  tally(): Tally {
    if (!this.isNarrowed) return this.overview;
    const counts = { ...this.overview.counts };
    const reasons = Object.fromEntries(REASONS.map((reason) => [reason, 0])) as Record<Reason, number>;
    for (const list of Object.keys(counts) as (keyof typeof counts)[]) {
      counts[list] = 0;
      for (const entry of this.entries(list)) {
        counts[list]++;
        if ('reason' in entry) reasons[entry.reason]++;
      }
    }
    return { counts, reasons };
  }

  private entries(list: keyof Tally['counts']): Iterable<Finding | RepeatedText> {
    const query = { document: this.isWanted, firstSourceOnly: true };
    if (!this.allows(list === 'passage' ? 'repeated' : list)) return [];
    if (list === 'repeated') return this.audit.repeated(query);
    if (list === 'passage') return this.audit.passages(query);
    return this.findings(list);
  }

  private documentQuery(): Query {
    return { document: this.isWanted, allSources: this.isWanted !== undefined };
  }

  private kindsOf(verdict: FindingVerdict | 'repeated'): string[] {
    if (verdict === 'conflict' || verdict === 'possible') return CONFLICT_KINDS.filter((kind) => this.kinds.includes(kind));
    return verdict === 'explained' ? REASONS.filter((reason) => this.kinds.includes(reason)) : [];
  }

  private ownerTest(): DocumentTest | undefined {
    const { owner: wanted = [] } = this.options;
    if (wanted.length === 0) return undefined;
    const known = [...new Set([...this.owners.values()].flat())].sort();
    const unknown = wanted.find((name) => !known.some((owner) => isNamed(owner, name)));
    if (unknown === undefined) return (name) => this.owners.get(name)?.some(this.isWantedOwner) ?? false;
    const some = known.slice(0, OWNERS_NAMED).join(', ') + (known.length > OWNERS_NAMED ? ' and more' : '');
    const advice = some ? `The owners are ${some}.` : 'Name owners in CODEOWNERS, or in an "owner" field of the metadata.';
    throw new DedupError(`No document belongs to ${unknown}. ${advice}`);
  }

  private hasWantedDecision(finding: Finding): boolean {
    const stance = this.decidedOf(finding)?.decision ?? (isDisagreement(finding) ? 'undecided' : '');
    return this.stances.length === 0 || this.stances.includes(stance);
  }

  private isOfWantedKind(finding: Finding): boolean {
    if (this.kinds.length === 0 || this.kinds.includes(finding.verdict)) return true;
    if (isDisagreement(finding)) return finding.kinds.some((kind) => this.kinds.includes(kind));
    return finding.verdict === 'explained' && this.kinds.includes(finding.reason);
  }

  /** A document's owner must find it among the listed sources, however many others there are. */
  private withWantedSourcesFirst<T extends { sources: Place[] }>(holder: T): T {
    const { isWanted } = this;
    if (!isWanted) return holder;
    const wanted = holder.sources.filter((source) => isWanted(source.document));
    const others = holder.sources.filter((source) => !isWanted(source.document));
    return { ...holder, sources: wanted.concat(others).slice(0, LISTED_SOURCES) };
  }
}

/** "billing" also finds the team "@acme/billing". */
function isNamed(owner: string, name: string): boolean {
  return `/${ownerKey(owner)}`.endsWith(`/${ownerKey(name)}`);
}

function documentTest(audit: Audit, globs: string[] = []): DocumentTest | undefined {
  if (globs.length === 0) return undefined;
  const names = audit.documents().map((document) => document.name);
  const known = names.concat(audit.overview.skipped.map((skipped) => skipped.document));
  const wanted = new Set(known.filter(globMatcher(globs)));
  if (wanted.size === 0) {
    throw new DedupError(`No document matches --document ${globs.join(', ')}. Their names look like ${known[0]}.`);
  }
  return (name) => wanted.has(name);
}

function narrowOverview(overview: Overview, isWanted: DocumentTest): Overview {
  return {
    ...overview,
    identicalDocuments: overview.identicalDocuments.filter((group) => group.some(isWanted)),
    skipped: overview.skipped.filter(({ document }) => isWanted(document)),
    replacements: overview.replacements.filter(({ document, replacedBy }) => isWanted(document) || isWanted(replacedBy)),
    copiesByDocument: overview.copiesByDocument.filter(({ document }) => isWanted(document)),
    overlaps: overview.overlaps.filter(({ documents }) => documents.some(isWanted)),
    otherFileNames: overview.otherFileNames?.filter(isWanted),
    removed: [],
  };
}
