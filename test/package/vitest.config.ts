import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it installs from the registry and builds a second clone.
export default defineConfig({ test: { include: ['test/package/*.test.ts'], testTimeout: 600_000 } });
