import { DedupError } from '../model/errors.js';
import { plainName } from '../read/exports/fields.js';
import { listed } from './store.js';

/** Best first. LangChain's `document` is the text, but beside one of the others it is a file name. */
const TEXT_COLUMNS = [['pagecontent'], ['text', 'content', 'chunk', 'chunktext'], ['contents', 'passage', 'body'], ['document']];
const METADATA_COLUMNS = ['langchainmetadata', 'cmetadata', 'metadata', 'meta'];
const ID_COLUMNS = ['langchainid', 'id', 'pk', 'uuid'];

export function chooseTextColumn(store: string, names: string[], textField?: string): string {
  if (textField !== undefined && names.includes(textField)) return textField;
  const ranks = TEXT_COLUMNS.map((usual) => names.filter((name) => usual.includes(plainName(name))));
  const found = ranks.find((rank) => rank.length > 0) ?? [];
  if (found.length === 1) return found[0];
  const cause = found.length === 0 ? 'no text column was recognised' : `both ${found[0]} and ${found[1]} could be the text`;
  throw new DedupError(`${store}: ${cause} (columns of text: ${listed(names)}); name one with --text-field.`);
}

export const chooseMetadataColumn = (names: string[]): string | undefined => firstOf(METADATA_COLUMNS, names);
export const chooseIdColumn = (names: string[]): string | undefined => firstOf(ID_COLUMNS, names);

function firstOf(usual: string[], names: string[]): string | undefined {
  return usual.flatMap((wanted) => names.filter((name) => plainName(name) === wanted))[0];
}
