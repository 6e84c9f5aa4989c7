import type { RepeatedText } from '../../model/findings.js';
import { figure, shortId } from '../phrases.js';
import type { Screen } from './screen.js';
import { type Column, tableLines } from './table.js';

const WIDTH_FOR_IDS = 70;

export function repeatedTable(texts: RepeatedText[], screen: Screen, leading: Column<RepeatedText>[] = []): Iterable<string> {
  const columns: Column<RepeatedText>[] = [
    ...leading,
    { name: 'copies', cell: (text) => figure(text.count) },
    { name: 'docs', cell: (text) => figure(text.documents) },
    { name: 'text', cell: (text) => text.text, isText: true },
  ];
  if (screen.width >= WIDTH_FOR_IDS) columns.push({ name: 'id', cell: (text) => shortId(text.id) });
  return tableLines(texts, columns, screen);
}
