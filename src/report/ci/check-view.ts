import type { CheckedConflict, CheckResult } from '../../gate/check.js';
import type { Audit } from '../../model/audit.js';
import type { TerminalOptions } from '../options.js';
import { type Annotation, annotate } from './annotations.js';
import { Checkout } from './checkout.js';

const CONFLICTS_SHOWN = 50;

export interface CheckViewOptions extends TerminalOptions {
  /** List every conflict that is not accepted, however many. */
  all?: boolean;
  since?: string;
  /** Given where the check failed. */
  acceptCommand?: string;
}

/** What every format of a check draws on. */
export class CheckView {
  /** The conflicts that are not accepted, those that fail first. */
  readonly listed: CheckedConflict[];
  /** How many of them a person is shown. */
  readonly shown: number;
  private opened: Checkout | undefined;

  constructor(
    readonly audit: Audit,
    readonly result: CheckResult,
    readonly options: CheckViewOptions,
  ) {
    this.listed = result.conflicts
      .filter(({ status }) => status !== 'accepted')
      .sort((a, b) => Number(b.fails) - Number(a.fails));
    this.shown = options.all ? this.listed.length : Math.min(this.listed.length, CONFLICTS_SHOWN);
  }

  /** Opened on first use, so that a check with nothing to show never runs git. */
  get checkout(): Checkout {
    this.opened ??= new Checkout(this.audit, this.options.since);
    return this.opened;
  }

  *annotations(limit?: number): Iterable<Annotation> {
    for (const conflict of this.listed.slice(0, limit)) yield annotate(conflict, this.checkout);
  }
}

/** One of three words that a CI system has for how bad a finding is. */
export function severity<Word>({ fails, status }: CheckedConflict, [failing, warning, notice]: [Word, Word, Word]): Word {
  if (fails) return failing;
  return status === 'new' ? warning : notice;
}
