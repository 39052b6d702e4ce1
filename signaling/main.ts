#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { readCommand, UsageError } from './command.ts';
import { HELP } from './flags.ts';
import { BUILT_PAGE, VERSION } from './installation.ts';
import type { ServerOptions } from './options.ts';
import { type RunningServer, startServer } from './server.ts';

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

async function serve(options: ServerOptions, level: string): Promise<void> {
  const page = options.pageDir ?? BUILT_PAGE;
  if (!existsSync(join(page, 'index.html'))) {
    throw new UsageError(`There is no built page in ${JSON.stringify(page)}. "npm run build" makes one.`);
  }
  // People read standard output; standard error holds one JSON object a line.
  const log = pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    process.stderr,
  );
  const server = await startServer({ ...options, log });
  for (const signal of ['SIGTERM', 'SIGINT']) {
    // Not `once`: under npm, Ctrl-C arrives twice.
    process.on(signal, async () => {
      log.info({ signal }, 'Stopping');
      await server.close();
      process.exit(0);
    });
  }
  if (!process.stderr.isTTY) log.info({ version: VERSION, port: server.port }, 'Listening');
  console.log(banner(server, options));
}

/** Null for a bug, which should show its stack. */
function explain(error: unknown): string | null {
  if (error instanceof UsageError) return error.message;
  const { code, syscall, port, address, hostname } = error as Record<string, unknown>;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return null;
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Stop what holds it, or choose another port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023.`;
  return `Cannot listen on ${address ?? hostname} (${code}). Give an address of this machine.`;
}

try {
  const command = readCommand(process.argv.slice(2), process.env);
  if (command.do === 'serve') await serve(command.options, command.logLevel);
  else console.log(command.do === 'help' ? HELP : VERSION);
} catch (error) {
  const message = explain(error);
  if (message === null) throw error;
  console.error(`flotilla: ${message}`);
  process.exitCode = 1;
}
