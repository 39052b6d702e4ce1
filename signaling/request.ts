/** Who made an HTTP request, and what they called this server, believing only as many proxies as there are. */
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import type { RelayOptions } from './options.ts';

/** What limits are counted by: an IPv4 address, or the /64 that one IPv6 subscriber holds. */
export function subscriberOf(address: string | undefined): string {
  // Some load balancers forward the port too, which would make each connection a new address.
  const bare = address?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$|^::ffff:([\d.]+)$/, '$1$2$3') ?? '';
  if (!bare.includes(':') || !ipaddr.IPv6.isValid(bare)) return bare;
  return ipaddr.IPv6.parse(bare).parts.slice(0, 4).join(':');
}

export function addressOf(request: IncomingMessage, { trustProxy = 0 }: RelayOptions): string {
  return subscriberOf(proxyAddress(request, (_, hop) => hop < trustProxy));
}

function parseUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

/** This server's origin as the browser named it. */
export function namedOrigin({ headers, socket }: IncomingMessage, { trustProxy = 0 }: RelayOptions): URL | null {
  const forwarded = (header: string): string | undefined =>
    trustProxy > 0 ? headers[header]?.toString().split(',')[0]?.trim() : undefined;
  const secure = forwarded('x-forwarded-proto') === 'https' || 'encrypted' in socket;
  return parseUrl(`${secure ? 'https' : 'http'}://${forwarded('x-forwarded-host') ?? headers.host ?? ''}`);
}

/** Browsers let any site open a WebSocket to any other, so the relay has to check for itself. */
export function isOriginAllowed(origin: string | undefined, named: URL | null, options: RelayOptions): boolean {
  // Only browsers send an origin, and any other program could send what it liked.
  if (origin === undefined) return true;
  if (options.allowOrigins?.some((allowed) => allowed === '*' || allowed === origin)) return true;
  if (options.publicUrl?.startsWith(`${origin}/`)) return true;
  const page = parseUrl(origin);
  if (!page || !named) return false;
  // nginx's `$host` drops the port, so a name without one matches any.
  return page.hostname === named.hostname && (named.port === '' || named.port === page.port);
}
