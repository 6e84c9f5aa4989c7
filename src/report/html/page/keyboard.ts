import type { FindingVerdict } from '../../../model/findings.js';
import { element } from './dom.js';
import type { FindingList } from './finding-list.js';
import type { MarksBar } from './marks-bar.js';
import { TABS } from './toolbar.js';

const KEY_LEGEND = {
  'j k': 'move',
  i: 'intended',
  f: 'to fix',
  a: 'false alarm',
  r: 'reason',
  u: 'undo',
  o: 'context',
  '/': 'search',
  'y s': 'copy, save marks',
  [`1–${TABS.length}`]: 'tabs',
};

export function keyLegend(): HTMLElement {
  const entries = Object.entries(KEY_LEGEND).map(([keys, action]) =>
    element('span', '', ...keys.split(' ').map((key) => element('kbd', '', key)), ` ${action}`),
  );
  return element('p', 'keys', ...entries.slice(0, TABS.length > 1 ? undefined : -1));
}

interface Controls {
  list: FindingList;
  bar: MarksBar;
  search: HTMLInputElement;
  undo(): void;
  openTab(verdict: FindingVerdict): void;
}

type Actions = Record<string, () => void>;

export function listenToKeys({ list, bar, search, undo, openTab }: Controls): void {
  const next = (): void => list.move(1);
  const previous = (): void => list.move(-1);
  const open = (): void => {
    list.focused()?.toggle();
    list.move(0);
  };
  const backToList = (): void => {
    list.move(0);
    if (!list.focused()) (document.activeElement as HTMLElement).blur();
  };
  const anywhere: Actions = {
    ...{ j: next, k: previous, o: open, c: () => list.toggleAll(), '/': () => search.focus(), u: undo },
    i: () => list.focused()?.decisions?.toggle('intended'),
    f: () => list.focused()?.decisions?.toggle('to-fix'),
    a: () => list.focused()?.decisions?.toggle('false-alarm'),
    r: () => list.focused()?.decisions?.editReason(),
    y: () => bar.copy(),
    s: () => bar.saveFile(),
    ...Object.fromEntries(TABS.map((verdict, index) => [index + 1, () => openTab(verdict)])),
  };
  // Elsewhere these keys scroll the page or press a button.
  const onCard: Actions = { ...anywhere, ArrowDown: next, ArrowUp: previous, Enter: open };

  const actionsAt = (target: Element): Actions => {
    if (target === search) return { Enter: next, ArrowDown: next, Escape: backToList };
    if (target.matches('.reason')) return { Enter: backToList, Escape: backToList };
    if (target.matches('select, input')) return { Escape: backToList };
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
