import { counted, figure } from '../../phrases.js';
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

export function masthead(): HTMLElement {
  const { summary, copyShare, skipped, folder, narrowing } = OVERVIEW;
  const title = element('div', 'title', element('h1', '', 'Corpus audit'), folder && element('bdi', 'folder', folder));
  const statistics = element(
    'ul',
    'statistics',
    countOf(summary.documents, 'document'),
    countOf(summary.chunks, 'chunk'),
    statistic(copyShare, 'are copies'),
    countOf(summary.conflicts, 'conflict', summary.conflicts > 0 ? 'alarm' : ''),
    skipped.length > 0 && statistic(figure(skipped.length), 'skipped', 'alarm'),
  );
  const theme = button('theme', switchTheme);
  theme.title = theme.ariaLabel = 'Switch between light and dark';
  return element('header', 'masthead', title, statistics, theme, narrowing && element('p', 'narrowing', narrowing));
}
