/** Builds the page and the relay into dist/. With `--if-stale`, only when a source has changed since last time. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['core', 'signaling', 'web', 'scripts', 'package.json', 'tsconfig.base.json', 'vite.config.ts'];
const NOT_BUILT_FROM = /\.(test\.ts|tsbuildinfo)$/;
const COMMAND = 'dist/relay/main.js';
const STAMP = 'dist/sources.sha256';

function filesUnder(path: string): string[] {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];
}

/** By content, because a checkout or a copy gives files any time it likes. */
function fingerprint(): string {
  const hash = createHash('sha256');
  const files = [...SOURCES.flatMap(filesUnder), 'node_modules/.package-lock.json'].filter(existsSync);
  for (const file of files) if (!NOT_BUILT_FROM.test(file)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const sources = fingerprint();
const isFresh = [STAMP, COMMAND, 'dist/web/index.html'].every(existsSync) && readFileSync(STAMP, 'utf8') === sources;

if (!isFresh || !process.argv.includes('--if-stale')) {
  // Standard output belongs to `npm pack`, which runs this too.
  console.error('Building Flotilla...');
  for (const path of [STAMP, 'dist/relay']) rmSync(path, { recursive: true, force: true });
  const run = (...args: string[]): unknown => execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  run('node_modules/typescript/bin/tsc', '-p', 'signaling/tsconfig.build.json');
  run('node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn');
  chmodSync(COMMAND, 0o755);
  writeFileSync(STAMP, sources);
}
