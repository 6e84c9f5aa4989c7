import { defineConfig } from 'vitest/config';

// test/integration needs a browser, a vector store or the model runtime, which .ci/run installs.
const integration = process.env.DEDUP_INTEGRATION === '1';

export default defineConfig({
  test: {
    include: [integration ? 'test/integration/**/*.test.ts' : 'test/**/*.test.ts'],
    exclude: integration ? [] : ['test/integration/**'],
    testTimeout: 180_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
  },
});
