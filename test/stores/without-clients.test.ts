import { expect, test, vi } from 'vitest';
import { parseAddress } from '../../src/stores/address.js';
import { withStore } from '../../src/stores/connect.js';

// The clients may or may not be installed where the tests run.
vi.mock('../../src/semantic/optional.js', () => ({ importOptional: async () => undefined }));

test.each([
  ['postgres://localhost/rag', 'npm install pg'],
  ['chroma://localhost/manuals', 'npm install chromadb'],
  ['lancedb://store', 'npm install @lancedb/lancedb'],
])('without its client, %s gives the command that installs it', async (url, command) => {
  await expect(withStore(parseAddress(url), { folder: '.' }, async () => {})).rejects.toThrow(command);
});

test.each([
  ['postgresql+psycopg://me:p%40ss@db:5432/rag?sslmode=require&table=T', 'postgres://db:5432/rag?table=T', 'p@ss'],
  ['postgres://me:p@ss:50%@db/rag', 'postgres://db/rag', 'p@ss:50%'],
  ['postgres:///rag?host=/run/db&password=p@ss', 'postgres:///rag?host=%2Frun%2Fdb', 'p@ss'],
  ['chroma://[::1]:8000/manuals?token=pass', 'chroma://[::1]:8000/manuals', 'pass'],
])('the name of %s has no password', (url, name, password) => {
  expect(parseAddress(url)).toMatchObject({ name, password });
});

test.each(['postgres://me:se/cret@db/rag', 'postgres://me:12?cret@db/rag', 'mysql://me:secret@db/rag'])(
  '%s is refused without being repeated',
  (url) => {
    expect(() => parseAddress(url)).toThrow(/^(?!.*cret).*:\/\//);
  },
);
