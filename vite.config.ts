import { defineConfig } from 'vite';
import { precompress } from './scripts/precompress.ts';

export default defineConfig({
  root: 'web',
  // Relative addresses let the same build run at the root, under a sub-path or on a static host.
  base: './',
  plugins: [precompress()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy refuses a worker that was inlined as a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // All that joining needs comes in one request. Left alone it is a dozen, and HTTP/1.1 takes them six at a time.
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'], priority: 1 },
            { name: 'net', test: /[\\/](core[\\/](?!replay|match)|web[\\/]net[\\/])/ },
          ],
        },
      },
    },
  },
});
