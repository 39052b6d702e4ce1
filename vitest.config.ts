import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{core,signaling,web,test}/**/*.test.ts'], testTimeout: 120_000 },
});
