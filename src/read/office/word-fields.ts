import type { Picture } from '../markup/block-writer.js';
import type { Equation } from '../math/notation.js';
import { isSign } from '../signs/signs.js';
import { asShownIn } from '../signs/symbol-fonts.js';
import { traceOf } from '../traces.js';
import { type RunFormat, Runs } from './runs.js';

interface Field {
  instruction: string;
  isInResult: boolean;
  hasResult: boolean;
  /** A form field's state, which Word draws and doesn't store as a result. */
  value?: string;
}

/** Marks for an index or for other fields, and fields that show nothing when their result is empty. */
const SHOWS_ONLY_ITS_RESULT = /^\s*(?:XE|TC|TA|RD|SET|ASK|TOC|SEQ|PRIVATE|ADDIN|FORMTEXT|HYPERLINK|PAGE\w*|IF)\b/i;
const SYMBOL = /^\s*SYMBOL\s+(0x[\da-f]{1,4}|\d{1,5})\b(?:.*\\f\s*"([^"]*)")?/i;
const LONGEST_INSTRUCTION = 2000;

/** A paragraph's runs as Word gives them in DOCX, DOC and RTF: of a field, only the result is seen. A field can span paragraphs. */
export class FieldedRuns {
  private runs = new Runs();
  private readonly fields: Field[] = [];

  /** Whether what comes now is seen. Only two levels count, so that a field that never ends hides little. */
  get isShown(): boolean {
    const showsResult = (field?: Field): boolean => !field || (field.isInResult && field.value === undefined);
    return showsResult(this.fields.at(-1)) && showsResult(this.fields.at(-2));
  }

  get instruction(): string {
    return this.fields.at(-1)?.instruction ?? '';
  }

  take(): Runs {
    const { runs } = this;
    this.runs = new Runs();
    return runs;
  }

  add(text: string, format: RunFormat): void {
    const field = this.fields.at(-1);
    if (this.isShown) this.runs.add(text, format);
    if (field?.isInResult) field.hasResult ||= text !== '';
    else this.instruct(text);
  }

  insert(object: Picture | Equation, format: RunFormat): void {
    const field = this.fields.at(-1);
    if (this.isShown) this.runs.insert(object, format);
    if (field?.isInResult) field.hasResult = true;
  }

  beginField(): void {
    this.fields.push({ instruction: '', isInResult: false, hasResult: false });
  }

  instruct(text: string): void {
    const field = this.fields.at(-1);
    if (field && field.instruction.length < LONGEST_INSTRUCTION) field.instruction += text;
  }

  setFieldValue(value: string | undefined): void {
    const field = this.fields.at(-1);
    if (field) field.value = value;
  }

  beginResult(): void {
    const field = this.fields.at(-1);
    if (field) field.isInResult = true;
  }

  endField(format: RunFormat): void {
    const field = this.fields.pop();
    if (!field) return;
    const { instruction, value, hasResult } = field;
    const plain = { ...format, font: undefined };
    if (value !== undefined) this.add(isSign(value) ? ` ${value} ` : value, plain);
    else if (!hasResult && !SHOWS_ONLY_ITS_RESULT.test(instruction)) {
      const [, code, font = format.font] = SYMBOL.exec(instruction) ?? [];
      if (code) this.add(asShownIn(font, String.fromCharCode(Number(code))), plain);
      else this.insert({ trace: traceOf('field', instruction.trim()) }, plain);
    }
  }
}
