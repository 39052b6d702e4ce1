#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { pino } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { UsageError } from './command.ts';
import { BUILT_PAGE, VERSION } from './installation.ts';
import type { ServerOptions } from './options.ts';
import { runCommand } from './run-command.ts';
import { type RunningServer, startServer } from './server.ts';

const PARENT_CHECK_MS = 200;
/** V8 lets a heap grow up to fourfold between collections. This saves a fifth of a busy relay's memory, for little CPU. */
const HEAP_GROWTH_PERCENT = 30;

function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  // White on black whatever the terminal's theme, since many cameras cannot read an inverted code.
  return code.replace(/^.+$/gm, process.stdout.isTTY ? '  \x1b[97;40m$&\x1b[0m' : '  $&');
}

function banner({ url, lanUrl, metricsUrl }: RunningServer, { publicUrl }: ServerOptions): string {
  const addresses = {
    'On this machine': url,
    'On this network': lanUrl,
    'For everyone': publicUrl,
    Metrics: metricsUrl,
  };
  const lines = Object.entries(addresses).flatMap(([who, at]) => (at ? [`  ${`${who}:`.padEnd(17)}${at}`] : []));
  const forPhones = publicUrl ?? lanUrl;
  // A service's journal has no use for a picture.
  const isWatched = process.stdout.isTTY || process.env.npm_command !== undefined;
  const picture = forPhones && isWatched ? [qrCode(forPhones), ''] : [];
  return [`Flotilla ${VERSION} is ready.`, '', ...lines, '', ...picture].join('\n');
}

function onStop(stop: (cause: string) => void): void {
  // Not `once`: under npm, Ctrl-C arrives twice.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stop);
  if (process.env.npm_lifecycle_event !== 'start') return;
  // npm passes SIGTERM only to the shell between it and this process, and Debian's shell dies without passing it on.
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop('npm has gone'), PARENT_CHECK_MS);
}

async function serve(options: ServerOptions, level: string): Promise<void> {
  const page = options.pageDir ?? BUILT_PAGE;
  if (!existsSync(join(page, 'index.html'))) {
    throw new UsageError(`There is no built page in ${JSON.stringify(page)}. "npm run build" makes one.`);
  }
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  // People read standard output; standard error holds one JSON object a line.
  const log = pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    process.stderr,
  );
  const server = await startServer({ ...options, log });
  onStop(async (cause) => {
    log.info({ cause }, 'Stopping');
    await server.close();
    process.exit(0);
  });
  if (!process.stderr.isTTY) log.info({ version: VERSION, port: server.port }, 'Listening');
  console.log(banner(server, options));
}

await runCommand(serve);
