import { defineConfig, mergeConfig } from 'vitest/config';
import lab from '../lab/vitest.config.ts';

// The benchmarks borrow the lab's namespaces, servers and browsers. Vitest only runs them and cleans up after each.
const config = mergeConfig(lab, defineConfig({ test: { testTimeout: 3_600_000, disableConsoleIntercept: true } }));
config.test.include = ['test/bench/*.bench.ts'];

export default config;
