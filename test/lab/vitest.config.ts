import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/lab/*.test.ts'],
    globalSetup: 'test/browser/harness/build.ts',
    setupFiles: 'test/lab/internet.ts',
    // The servers take the same well-known ports in every test.
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
});
