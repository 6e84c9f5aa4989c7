import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import glob from 'fast-glob';

/** The benchmark changes a file, so it works on a copy. Returns the corpus's name in a list, as `copyDebianDocs` does. */
export function copyCorpus(source, folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(source, folder, { recursive: true, dereference: true });
  return [basename(resolve(source))];
}

/** A function that adds a new sentence to the text file of median size, if the folder has text files. */
export function changerOfOneFile(folder) {
  const files = glob.sync('**/*.{md,txt,html}', { cwd: folder, absolute: true, stats: true });
  if (files.length === 0) return undefined;
  const { path } = files.sort((a, b) => a.stats.size - b.stats.size)[Math.floor(files.length / 2)];
  let revision = 0;
  return () => appendFileSync(path, `\n\nThe benchmark has added sentence ${++revision} to this page.\n`);
}
