import { existsSync } from 'node:fs';
import { extname, relative, resolve, sep } from 'node:path';
import { type ChangedLines, changedLines } from '../../gate/git/changed-lines.js';
import { Repository } from '../../gate/git/repository.js';
import type { Audit } from '../../model/audit.js';
import type { Document } from '../../model/corpus.js';
import type { Place, Side } from '../../model/findings.js';
import { LineFinder } from './statement-lines.js';

/** A line of a file, with the path from the repository's root that CI systems expect. */
export interface Location {
  path: string;
  line: number;
}

/** The audited files as they stand in a repository, or just in a folder. */
export class Checkout {
  /** What git shows as changed, by the most telling comparison first. */
  readonly diffs: ChangedLines[];
  private readonly repository: Repository | undefined;
  private readonly documents: Document[];
  private readonly inputPaths: string[];
  private readonly inputs: Set<string>;
  private readonly lines: LineFinder;

  constructor(
    private readonly audit: Audit,
    since?: string,
  ) {
    this.documents = audit.documents();
    this.inputPaths = audit.inputs().map(({ path }) => path);
    this.inputs = new Set(this.inputPaths);
    this.lines = new LineFinder(audit.overview.folder);
    this.repository = unlessGitFails(() => Repository.around(audit.overview.folder));
    const extensions = [...new Set(this.documents.filter(({ isFile }) => isFile).map(({ name }) => extname(name)))];
    this.diffs = extensions.length === 0 ? [] : baseRefs(since).flatMap((ref) => this.diffFrom(ref, extensions) ?? []);
  }

  /** A member of an archive is shown on the archive. */
  pathOf(document: string): string {
    const name = this.archiveOf(document) ?? document;
    if (this.repository) return this.repository.fromRoot(name);
    const { folder } = this.audit.overview;
    const root = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR || folder;
    const isInside = !relative(root, folder).startsWith('..');
    return relative(isInside ? root : folder, resolve(folder, name)).replaceAll(sep, '/');
  }

  /** The line of its changed words, where it has lines. */
  valueLine(side: Side, place: Place): number | undefined {
    return this.hasOwnLines(place) ? this.lines.find(side, place, place.line).value : place.line;
  }

  /** The source with the line that the diff touches. Undefined where it touches none of the statement. */
  changedIn(diff: ChangedLines, side: Side, place: Place): Place | undefined {
    const spans = diff.get(this.pathOf(place.document));
    if (spans === undefined) return undefined;
    if (!this.hasOwnLines(place)) return place;
    const { first, value, last } = this.lines.find(side, place, place.line);
    const lines = [value, ...Array.from({ length: last - first + 1 }, (_, offset) => first + offset)];
    const line = lines.find((candidate) => spans.some(([start, end]) => start <= candidate && candidate < end));
    return line === undefined ? undefined : { ...place, line };
  }

  /** A record stands in its source file where that is here, and else in its export. */
  locate(place: Place): Location {
    const isHere = this.documents[place.documentIndex].isFile || existsSync(resolve(this.audit.overview.folder, place.document));
    const record = isHere ? undefined : [...this.audit.chunks([place.chunkIndex])][0].record;
    if (record === undefined) return this.locateLine(place.document, place.line);
    const path = this.inputPaths[record.input];
    return { path: this.pathOf(path), line: /\.(jsonl|ndjson)$/i.test(path) ? record.number : 1 };
  }

  locateLine(document: string, line = 1): Location {
    return { path: this.pathOf(document), line: this.archiveOf(document) ? 1 : line };
  }

  private archiveOf(document: string): string | undefined {
    const folders = Array.from(document.matchAll(/\//g), ({ index }) => document.slice(0, index));
    return folders.find((folder) => this.inputs.has(folder));
  }

  private hasOwnLines(place: Place): place is Place & { line: number } {
    return place.line !== undefined && this.documents[place.documentIndex].isFile && !this.archiveOf(place.document);
  }

  private diffFrom(ref: string, extensions: string[]): ChangedLines | undefined {
    const { repository } = this;
    const commit = repository?.commitOf(ref);
    return repository && commit ? unlessGitFails(() => changedLines(repository, commit, extensions)) : undefined;
  }
}

/** Uncommitted work, then the merge request. On GitHub, a pull request is a merge commit whose first parent is its base. */
function baseRefs(since: string | undefined): string[] {
  return since === undefined ? ['HEAD', process.env.CI_MERGE_REQUEST_DIFF_BASE_SHA || 'HEAD^'] : [since];
}

/** git only sharpens where a note goes, so a check needs neither git nor a repository. */
function unlessGitFails<Result>(ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}
