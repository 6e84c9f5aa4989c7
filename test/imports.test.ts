import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/workspace.js';

/** Top to bottom. Each imports only from itself and those below it. */
const LAYERS = [
  'cli',
  'index',
  'api',
  'report',
  'gate',
  'collapse',
  'pipeline',
  'stores',
  'semantic',
  'merge',
  'findings',
  'copies',
  'score',
  'evidence',
  'compare',
  'versions',
  'match',
  'terms',
  'chunk',
  'read',
  'state',
  'language',
  'text',
  'model',
];

const SOURCE = join(ROOT, 'src');
const files = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => join(SOURCE, file));
const layerOf = (file) =>
  relative(SOURCE, file)
    .split(sep)[0]
    .replace(/\.[jt]s$/, '');
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(|import )['`](\.[^'`]+)['`]/g)].map(([, path]) =>
    resolve(dirname(file), path),
  );

test('every folder has its place in the order', () => {
  expect(files.map(layerOf).filter((layer) => !LAYERS.includes(layer))).toEqual([]);
});

test('nothing imports from a layer above it', () => {
  const imports = files.flatMap((file) => importsOf(file).map((target) => ({ file, target })));
  const upward = imports.filter(({ file, target }) => LAYERS.indexOf(layerOf(target)) < LAYERS.indexOf(layerOf(file)));
  expect(imports.length).toBeGreaterThan(files.length);
  expect(upward.map(({ file, target }) => `${relative(SOURCE, file)} imports ${relative(SOURCE, target)}`)).toEqual([]);
});
