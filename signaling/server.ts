import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { httpUrl, listensEverywhere } from './hosts.ts';
import { VERSION } from './installation.ts';
import { CONNECTIONS_PER_SOCKET, DEFAULT_LIMITS, HANDSHAKE_MS } from './limits.ts';
import type { ServerOptions } from './options.ts';
import { answer, servePage } from './page.ts';
import { attachRelay, type RelayStats } from './relay.ts';
import { subscriberOf } from './request.ts';
import { Tally } from './tally.ts';
import { lanUrl } from './welcome.ts';

export interface RunningServer {
  readonly port: number;
  /** The page, as opened on this machine. */
  readonly url: string;
  /** The page, as opened by others on the network. */
  readonly lanUrl: string | null;
  readonly metricsUrl: string | null;
  stats(): RelayStats;
  close(): Promise<void>;
}

async function listen(server: Server, port: number, host: string | undefined): Promise<AddressInfo> {
  await once(server.listen(port, host), 'listening');
  return server.address() as AddressInfo;
}

function localUrl(bound: AddressInfo, path?: string): string {
  return httpUrl(listensEverywhere(bound) ? 'localhost' : bound.address, bound.port, path);
}

/** Connections that never become sockets would otherwise let one address use up the process's file descriptors. */
function limitConnections(server: Server, perAddress: number): void {
  const open = new Tally();
  server.on('connection', (wire) => {
    const address = subscriberOf(wire.remoteAddress);
    wire.once('close', () => open.add(address, -1));
    if (open.add(address) > perAddress) wire.destroy();
  });
}

/** Lets a proxy pass the public sub-path on or strip it, as it likes. */
function acceptSubPath(server: Server, path: string): void {
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(path)) request.url = request.url.slice(path.length - 1);
  };
  server.prependListener('request', strip).prependListener('upgrade', strip);
}

/** The page, the relay and `/healthz` on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const publicPath = options.publicUrl === undefined ? '/' : new URL(options.publicUrl).pathname;
  const page = servePage(options);
  const timeouts = {
    headersTimeout: HANDSHAKE_MS,
    requestTimeout: HANDSHAKE_MS,
    connectionsCheckingInterval: HANDSHAKE_MS,
  };
  const server = createServer(timeouts, (request, response) => {
    const pathname = request.url?.split('?')[0];
    // Without Redis a relay still pairs its own browsers, so a balancer should keep it.
    if (pathname === '/healthz') answer(response, 200, { status: 'ok', version: VERSION, redis: relay.stats().redis });
    else if (`${pathname}/` === publicPath) response.writeHead(308, { Location: publicPath }).end();
    else page(request, response);
  });
  const relay = attachRelay(server, options);
  acceptSubPath(server, publicPath);
  if (!options.trustProxy) {
    limitConnections(
      server,
      (options.limits?.socketsPerAddress ?? DEFAULT_LIMITS.socketsPerAddress) * CONNECTIONS_PER_SOCKET,
    );
  }
  const servers = [server];

  async function close(): Promise<void> {
    relay.close();
    await Promise.all(servers.map((each) => new Promise((closed) => each.close(closed).closeAllConnections())));
  }

  try {
    const bound = await listen(server, options.port, options.host);
    let metricsUrl: string | null = null;
    if (options.metricsPort !== undefined) {
      const metrics = (await import('./metrics.ts')).createMetricsServer(relay);
      servers.push(metrics);
      metricsUrl = localUrl(await listen(metrics, options.metricsPort, options.metricsHost ?? '127.0.0.1'), '/metrics');
    }
    return {
      port: bound.port,
      url: localUrl(bound),
      lanUrl: lanUrl(bound, options),
      metricsUrl,
      stats: relay.stats,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
