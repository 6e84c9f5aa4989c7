import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Audit } from '../../model/audit.js';
import type { Finding, Place } from '../../model/findings.js';
import { placePhrase } from '../../report/phrases.js';

const VS_CODE = /(^|[\\/"'])(code|code-insiders|codium|cursor)(\.\w+)?["']?(\s|$)/i;
const TAKES_COLON = /(^|[\\/"'])(subl|zed|hx|helix)(\.\w+)?["']?(\s|$)/i;

/** An edit belongs in the reader's own documents, and not in one that a newer version has replaced. */
export function withLiveSourcesFirst(audit: Audit, finding: Finding, isWanted = (_name: string) => true): Finding {
  const replaced = new Set(audit.overview.replacements.map(({ document }) => document));
  const rank = ({ document }: Place): number => (isWanted(document) ? 0 : 2) + (replaced.has(document) ? 1 : 0);
  const sides = finding.sides.map((side) => ({ ...side, sources: side.sources.toSorted((a, b) => rank(a) - rank(b)) }));
  return { ...finding, sides };
}

/** The path of a source that is a line of a text file. */
export function fileOf(audit: Audit, { documentIndex, document, line }: Place): string | undefined {
  const path = resolve(audit.overview.folder, document);
  return line !== undefined && audit.documents()[documentIndex].isFile && existsSync(path) ? path : undefined;
}

/** Waits for the editor, and returns what to tell the reader. */
export function openInEditor(path: string | undefined, source: Place): string {
  const editor = process.env.EDITOR || process.env.VISUAL;
  const place = placePhrase(source);
  if (path === undefined) return `${place} is no line of a text file here, so no editor can open it.`;
  if (!editor) return `Set EDITOR to open ${place} from here.`;
  const words = lineArguments(editor, path, source.line ?? 1);
  // EDITOR may hold flags, so a shell reads it. The file's name is only ever an argument.
  const { status } =
    process.platform === 'win32'
      ? spawnSync([editor, ...words.map((word) => `"${word}"`)].join(' '), { stdio: 'inherit', shell: true })
      : spawnSync('sh', ['-c', `${editor} "$@"`, 'sh', ...words], { stdio: 'inherit' });
  return status === 0 ? `Opened ${place}. An edit shows after the next audit.` : `${editor} could not open ${place}.`;
}

function lineArguments(editor: string, path: string, line: number): string[] {
  if (VS_CODE.test(editor)) return ['--goto', `${path}:${line}`];
  if (TAKES_COLON.test(editor)) return [`${path}:${line}`];
  return /notepad/i.test(editor) ? [path] : [`+${line}`, path];
}
