import { UNREAD } from '../../../model/blocks.js';
import { checkBox } from '../../signs/signs.js';
import { traceOf } from '../../traces.js';
import { stringAt } from './streams.js';

const [CHECK_BOX, DROP_DOWN] = [1, 2];
/** A form field with this result shows its default. */
const UNSET = 25;
/** The format, the help, the status line and two macros stand between a drop-down's default and its entries. */
const STRINGS_BEFORE_ENTRIES = 5;
const IMAGE_STARTS = ['89504e47', 'ffd8ff'].map((hex) => Buffer.from(hex, 'hex'));

/** A record of the data stream starts with its length, and that of its header. */
function contentAt(data: Buffer, offset: number): Buffer {
  return data.subarray(offset + data.readUInt16LE(offset + 4), offset + data.readUInt32LE(offset));
}

export function pictureTrace(data: Buffer, offset: number | undefined): string {
  if (offset === undefined || offset + 6 > data.length) return UNREAD;
  const content = contentAt(data, offset);
  // What comes before the image itself differs with its place in the document.
  const starts = IMAGE_STARTS.map((start) => content.indexOf(start)).filter((start) => start >= 0);
  return traceOf('picture', content.subarray(starts.length > 0 ? Math.min(...starts) : 0));
}

/** The state of a check box or a drop-down. */
export function formValue(data: Buffer, offset: number): string | undefined {
  const field = contentAt(data, offset);
  const [type, stated] = [field[4] & 3, (field[4] >> 2) & 31];
  if (type !== CHECK_BOX && type !== DROP_DOWN) return undefined;
  const afterString = (at: number): number => stringAt(field, at).end + 2;
  let at = afterString(10);
  const result = stated === UNSET ? field.readUInt16LE(at) : stated;
  if (type === CHECK_BOX) return checkBox(result === 1);
  at += 2;
  for (let skipped = 0; skipped < STRINGS_BEFORE_ENTRIES; skipped++) at = afterString(at);
  if (result >= field.readUInt16LE(at + 2)) return '';
  at += 6;
  for (let entry = 0; entry < result; entry++) at = stringAt(field, at).end;
  return stringAt(field, at).text;
}
