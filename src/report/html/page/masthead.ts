import { counted, figure } from '../../phrases.js';
import type { PageCorpus } from '../page-data.js';
import { OVERVIEW } from './content.js';
import { button, element } from './dom.js';

function statistic(value: string, label: string, className = ''): HTMLElement {
  return element('li', className, element('strong', '', value), ' ', element('span', '', label));
}

function countOf(count: number, noun: string, className = ''): HTMLElement {
  return statistic(figure(count), counted(count, noun).replace(/^\S+ /, ''), className);
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

function statistics({ summary, copyShare, skipped }: PageCorpus): HTMLElement {
  return element(
    'ul',
    'statistics',
    countOf(summary.documents, 'document'),
    countOf(summary.chunks, 'chunk'),
    statistic(copyShare, 'are copies'),
    countOf(summary.conflicts, 'conflict', summary.conflicts > 0 ? 'alarm' : ''),
    skipped.total > 0 && statistic(figure(skipped.total), 'skipped', 'alarm'),
  );
}

export function masthead(): HTMLElement {
  const { corpus, folder, narrowing } = OVERVIEW;
  const title = element('div', 'title', element('h1', '', 'Corpus audit'), folder && element('bdi', 'folder', folder));
  const theme = button('theme', switchTheme);
  theme.title = theme.ariaLabel = 'Switch between light and dark';
  return element(
    'header',
    'masthead',
    title,
    corpus && statistics(corpus),
    theme,
    narrowing && element('p', 'narrowing', narrowing),
  );
}
