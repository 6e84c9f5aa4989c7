import { basename } from 'node:path';
import type { Audit } from '../../model/audit.js';
import type { Document, Statement } from '../../model/corpus.js';
import { batches, range } from '../../text/batches.js';
import { groupBy } from '../../text/group-by.js';
import { hashText } from '../../text/hash.js';
import { stemsOf } from '../../versions/stems.js';
import { KeyIndex } from '../key-index.js';
import { traceStatements } from './edits.js';

const STATEMENTS_AT_ONCE = 50_000;
const RENAME_CANDIDATES = 20;
/** Of its statements, for a document under a new name to be the old one. */
const LEAST_KEPT = 0.5;

/** Two audits of one corpus, and what became of each earlier statement. */
export class History {
  /** By earlier document. */
  private readonly successors: Map<Document, Document>;

  constructor(
    private readonly earlier: Audit,
    private readonly today: Audit,
  ) {
    const keyOf = ({ name, scope }: Document): string => `${scope}\0${name}`;
    const unclaimed = new Map(today.documents().map((document) => [keyOf(document), document]));
    this.successors = new Map();
    for (const document of earlier.documents()) {
      const namesake = unclaimed.get(keyOf(document));
      if (namesake) this.successors.set(document, namesake);
      unclaimed.delete(keyOf(document));
    }
    this.followRenames([...unclaimed.values()]);
  }

  /** The statements whose text has changed, as they were and as they are. */
  *edits(): Iterable<[before: Statement, now: Statement]> {
    for (const [before, now] of this.documentPairs()) {
      if (before.length === now.length && before.every(({ text }, at) => text === now[at].text)) continue;
      for (const pair of traceStatements(before, now)) if (pair[0].text !== pair[1].text) yield pair;
    }
  }

  /** Every earlier statement that passes the test and still stands, with what it is now. */
  *survivors(test: (statement: Statement) => boolean): Iterable<[before: Statement, now: Statement]> {
    for (const [before, now] of this.documentPairs()) {
      const wanted = before.filter(test);
      const became = wanted.length > 0 ? traceStatements(before, now) : undefined;
      for (const statement of wanted) {
        const successor = became?.get(statement);
        if (successor) yield [statement, successor];
      }
    }
  }

  private *documentPairs(): Iterable<[before: Statement[], now: Statement[]]> {
    for (const batch of batches(this.successors.keys(), STATEMENTS_AT_ONCE, ({ statementCount }) => statementCount)) {
      const before = statementsOf(this.earlier, batch);
      const now = statementsOf(
        this.today,
        batch.map((document) => this.successors.get(document) as Document),
      );
      for (const at of batch.keys()) yield [before[at], now[at]];
    }
  }

  /** By their text, since git knows nothing of the documents in an export, nor of a move that isn't staged. */
  private followRenames(added: Document[]): void {
    const removed = this.earlier.documents().filter((document) => !this.successors.has(document));
    if (removed.length === 0 || added.length === 0) return;
    const [before, now] = [sketches(this.earlier, removed), sketches(this.today, added)];
    const byLine = new KeyIndex(now, ({ lines }) => lines);
    const namesakes = groupBy(now, ({ fileName }) => fileName);
    const pairs = before.flatMap((from) => {
      const candidates = [...byLine.find(from.lines, RENAME_CANDIDATES), ...(namesakes.get(from.fileName) ?? []).slice(0, 1)];
      return candidates.map((to) => {
        const shared = [...from.lines].filter((line) => to.lines.has(line)).length;
        return {
          from,
          to,
          kept: shared / Math.max(from.lines.size, to.lines.size),
          keptName: Number(from.fileName === to.fileName),
        };
      });
    });
    const taken = new Set<Document>();
    for (const { from, to, kept } of pairs.sort((a, b) => b.kept - a.kept || b.keptName - a.keptName)) {
      if (!(kept >= LEAST_KEPT) || this.successors.has(from.document) || taken.has(to.document)) continue;
      this.successors.set(from.document, to.document);
      taken.add(to.document);
    }
  }
}

function statementsOf(audit: Audit, documents: Document[]): Statement[][] {
  const numbers = documents.map(({ firstStatement, statementCount }) => [
    ...range(firstStatement, firstStatement + statementCount),
  ]);
  const loaded = audit.statements(numbers.flat());
  return numbers.map((own) => own.map((index) => loaded.get(index) as Statement));
}

/** The subject of each statement, which a changed value leaves as it is. */
function sketches(audit: Audit, documents: Document[]): { document: Document; fileName: string; lines: Set<string> }[] {
  return [...batches(documents, STATEMENTS_AT_ONCE, ({ statementCount }) => statementCount)].flatMap((batch) =>
    statementsOf(audit, batch).map((statements, at) => ({
      document: batch[at],
      fileName: basename(batch[at].name),
      lines: new Set(statements.map(({ text }) => hashText([...stemsOf(text)].join(' ')))),
    })),
  );
}
