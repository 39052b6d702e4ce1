import { defineConfig } from 'vite';

export default defineConfig({
  root: 'web',
  // Relative addresses let the same build run at the root, under a sub-path or on a static host.
  base: './',
  build: { outDir: '../dist/web', emptyOutDir: true },
});
