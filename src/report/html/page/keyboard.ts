import { element } from './dom.js';
import type { ChangeFilters } from './filters.js';
import type { FindingList } from './finding-list.js';
import { TABS, tabChange } from './toolbar.js';

const KEY_LEGEND = { 'j k': 'move', x: 'tick', o: 'context', '/': 'search', [`1–${TABS.length}`]: 'tabs' };

export function keyLegend(): HTMLElement {
  const entries = Object.entries(KEY_LEGEND).map(([keys, action]) =>
    element('span', '', ...keys.split(' ').map((key) => element('kbd', '', key)), ` ${action}`),
  );
  return element('span', 'keys', ...entries.slice(0, TABS.length > 1 ? undefined : -1));
}

export function listenToKeys(list: FindingList, search: HTMLInputElement, change: ChangeFilters): void {
  const next = (): void => list.move(1);
  const previous = (): void => list.move(-1);
  const tick = (): void => list.focused()?.checkbox?.click();
  const open = (): void => list.focused()?.toggle();
  const anywhere: Record<string, () => void> = {
    ...{ j: next, k: previous, x: tick, o: open, c: () => list.toggleAll(), '/': () => search.focus() },
    ...Object.fromEntries(TABS.map((verdict, index) => [index + 1, () => change(tabChange(verdict))])),
  };
  // Elsewhere these keys scroll the page or press a button.
  const onCard: typeof anywhere = { ...anywhere, ArrowDown: next, ArrowUp: previous, ' ': tick, Enter: open };
  const inSearch: typeof anywhere = { Enter: next, ArrowDown: next };

  const actionsAt = (target: Element): typeof anywhere => {
    if (target === search) return inSearch;
    if (target.matches('select, input[type=text]')) return {};
    return target.matches('.finding') ? onCard : anywhere;
  };
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const action = actionsAt(event.target as Element)[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
