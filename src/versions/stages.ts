import type { Edition } from './editions.js';
import { type Mark, readMarks } from './marks.js';
import { metadataMarks } from './metadata-marks.js';
import { marksOfPath } from './paths.js';

/**
 * The stage words of a path that are surely marks: a folder of their own, or the end of a name. At its start
 * (old-terms, new-york) a word counts only where the title gives the name without it.
 */
export function sureStages({ document, path, title }: Edition): Mark[] {
  const names = [...document.name.split(/[/\\]/).slice(0, -1), path.fileName];
  const titleWords = title.stem.split(' ');
  return names.flatMap((name) => {
    const { stem, marks } = readMarks(name);
    return marks.filter(({ kind, text }) => {
      if (kind !== 'stage') return false;
      if (stem === '' || text === 'versioned') return true;
      if (isPartOfTitle(text, document.title)) return false;
      const rest = name.slice(name.toLowerCase().lastIndexOf(text) + text.length);
      return readMarks(rest).stem === '' || stem.split(' ').every((word) => titleWords.includes(word));
    });
  });
}

/** The other stage words, which belong to the document's name. */
export function lookalikeStages(edition: Edition): string[] {
  const isSure = (word: string): boolean => sureStages(edition).some(({ text }) => text === word);
  return marksOfPath(edition.path).flatMap(({ kind, text }) => (kind === 'stage' && !isSure(text) ? [text] : []));
}

/** "New York office", but not "Terms (old)", "Terms – draft" or "DRAFT Terms". */
export function isPartOfTitle(word: string, title = ''): boolean {
  const holds = (phrase: string): boolean => readMarks(phrase).marks.some(({ text }) => text === word);
  const isStressed = title.includes(word.toUpperCase()) && title !== title.toUpperCase();
  return !isStressed && title.split(/[:|()[\],–—]| - /).some((phrase) => holds(phrase) && readMarks(phrase).stem !== '');
}

/** From the path, the title and the metadata. */
export function stagesOf(edition: Edition): Mark[] {
  edition.stages ??= readStages(edition);
  return edition.stages;
}

function readStages(edition: Edition): Mark[] {
  const { title, document } = edition;
  const inTitle = title.marks.filter(({ text }) => !isPartOfTitle(text, document.title));
  return [...sureStages(edition), ...inTitle, ...metadataMarks(document.metadata)].filter(({ kind }) => kind === 'stage');
}

export function stageMark(edition: Edition, stage: number): Mark | undefined {
  return stagesOf(edition).find(({ rank }) => rank[0] === stage);
}
