import type { Settings } from '../../model/settings.js';
import { settingFor } from '../../text/globs.js';

export interface FieldOptions {
  textField?: string;
  sourceField?: string;
}

/** What the user has said about one file. */
export interface ExportOptions extends FieldOptions {
  /** Its code page, should it not be Unicode. */
  encoding?: string;
  /** Its path from the working folder, whose partition folders are metadata. */
  name?: string;
}

export interface FileOptions extends FieldOptions {
  /** Set where the file is indeed not Unicode. */
  codePage?: string;
}

/** `name` is the file's path from the working folder. */
export function exportOptions({ textField, sourceField, encoding }: Settings, name: string): ExportOptions {
  return { textField: settingFor(textField, name), sourceField, encoding: settingFor(encoding, name), name };
}
