import type { Metadata } from '../model/blocks.js';
import { DedupError } from '../model/errors.js';
import { scopeOfMetadata } from '../read/scope.js';

/** Notices a field name that no chunk has. A misspelt scope field would merge what it was meant to keep apart. */
export class FieldCheck {
  private readonly unseenMergeFields: Set<string>;

  constructor(
    private unseenScopeField: string | undefined,
    private readonly mergeFields: string[],
    /** Those that were asked for in this run. A config may serve other corpora too. */
    required: string[],
  ) {
    this.unseenMergeFields = new Set(required);
  }

  /** `values` are the chunk's values in the merge fields. */
  see(metadata: Metadata, values: unknown[]): void {
    if (this.unseenScopeField !== undefined && scopeOfMetadata(metadata, this.unseenScopeField))
      this.unseenScopeField = undefined;
    values.forEach((value, at) => {
      if (value !== undefined) this.unseenMergeFields.delete(this.mergeFields[at]);
    });
  }

  requireAllSeen(): void {
    if (this.unseenScopeField !== undefined) {
      throw new DedupError(
        `No chunk has the scope field "${this.unseenScopeField}", so it keeps nothing apart. Check its spelling.`,
      );
    }
    const [field] = this.unseenMergeFields;
    if (field !== undefined) throw new DedupError(`No chunk has the field "${field}" to merge. Check its spelling.`);
  }
}
