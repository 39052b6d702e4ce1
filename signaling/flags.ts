/** Every flag once: how it is read, and what `--help` says of it. */
import * as v from 'valibot';
import { DEFAULT_LIMITS, WINDOW_MS } from './limits.ts';
import { PUBLIC_STUN, TURN_TTL_SECONDS } from './welcome.ts';

export const DEFAULT_PORT = 8314;

export interface Flag<Value = unknown> {
  readonly placeholder: string;
  readonly help: string;
  /** Completes "--flag needs ...". */
  readonly needs: string;
  readonly schema: v.GenericSchema<string, Value>;
}

type Kind<Value> = Omit<Flag<Value>, 'help'>;

function whole(min: number, max: number): Kind<number> {
  const schema = v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(min), v.maxValue(max));
  return { placeholder: 'N', needs: `a whole number from ${min} to ${max}`, schema };
}

function text(placeholder: string, needs: string, pattern = /./): Kind<string> {
  return { placeholder, needs, schema: v.pipe(v.string(), v.regex(pattern)) };
}

const port = whole(0, 65_535);
const limit = whole(1, 100_000_000);
const address = text(
  'ADDRESS',
  'a host name or an IP address, with no port',
  /^([\w.-]+|[\da-f]*:[\da-f]*:[\w:.%]*)$/i,
);
const HOST_AND_PORT = String.raw`([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?`;

const WebUrl = v.pipe(
  v.string(),
  v.regex(/^https?:\/\//i),
  v.url(),
  v.transform((typed) => new URL(typed)),
);
/** The directory of the page, whether it was typed with a slash, without one, or copied from an invite. */
const PageUrl = v.pipe(
  WebUrl,
  v.transform(({ origin, pathname }) => origin + pathname.replace(/\/*(index\.html)?$/, '/')),
);
const Origin = v.union([
  v.literal('*'),
  v.pipe(
    WebUrl,
    v.transform(({ origin }) => origin),
  ),
]);

const perWindow = `in ${WINDOW_MS / 1000} s`;

export const FLAGS = {
  port: { ...port, help: `Port to listen on; PORT works too (${DEFAULT_PORT})` },
  host: { ...address, help: 'Address to listen on (all interfaces)' },
  'public-url': {
    placeholder: 'URL',
    needs: 'an address such as https://play.example.org/',
    schema: PageUrl,
    help: 'The address to put in invites',
  },
  'lan-address': { ...address, help: 'The address for invites made on localhost, or "none" (found by itself)' },
  stun: {
    ...text('URL', 'a URL such as stun:example.org:3478, or "none"', new RegExp(`^(none|stuns?:${HOST_AND_PORT})$`)),
    help: `STUN server, or "none"; repeatable (none on a LAN, else ${PUBLIC_STUN})`,
  },
  turn: {
    ...text(
      'URL',
      'a URL such as turn:example.org:3478, turn:example.org:3478?transport=tcp or turns:example.org:5349',
      new RegExp(`^turns?:${HOST_AND_PORT}(\\?transport=(udp|tcp))?$`),
    ),
    help: 'TURN server, over UDP, TCP or turns:; repeatable',
  },
  'turn-secret': { ...text('SECRET', 'a secret'), help: "coturn's static-auth-secret, for expiring credentials" },
  'turn-ttl': { ...whole(1, 604_800), help: `Seconds that those credentials last (${TURN_TTL_SECONDS})` },
  'turn-user': { ...text('NAME', 'a name'), help: "A hosted TURN service's fixed user name" },
  'turn-password': { ...text('PASSWORD', 'a password'), help: 'Its password' },
  redis: {
    placeholder: 'URL',
    needs: 'a URL such as redis://localhost:6379',
    schema: v.pipe(v.string(), v.regex(/^rediss?:\/\/./), v.url()),
    help: 'Share pairing with the other relays on this Redis',
  },
  'trust-proxy': { ...whole(0, 16), placeholder: 'HOPS', help: 'How many proxies stand in front (0)' },
  'allow-origin': {
    placeholder: 'ORIGIN',
    needs: 'an origin such as https://play.example.org, or "*"',
    schema: Origin,
    help: 'A page hosted elsewhere that may use this relay; repeatable',
  },
  'metrics-port': { ...port, help: 'Serve Prometheus metrics on this port (off)' },
  'metrics-host': { ...address, help: 'Address to serve them on (127.0.0.1)' },
  'log-level': {
    ...text('LEVEL', 'info, warn or silent', /^(info|warn|silent)$/),
    help: 'info, warn or silent (info)',
  },
  'page-dir': { ...text('FOLDER', 'a folder'), help: 'Serve this build of the page (the one in the package)' },
  'max-signal-bytes': { ...limit, help: `Size of one signal (${DEFAULT_LIMITS.signalBytes})` },
  'max-socket-signals': { ...limit, help: `Signals from one socket ${perWindow} (${DEFAULT_LIMITS.signalsPerSocket})` },
  'max-room-sockets': {
    ...limit,
    help: `Sockets in one room; one address may take half (${DEFAULT_LIMITS.socketsPerRoom})`,
  },
  'max-address-sockets': { ...limit, help: `Sockets from one address (${DEFAULT_LIMITS.socketsPerAddress})` },
  'max-address-dials': {
    ...limit,
    help: `New sockets from one address ${perWindow} (${DEFAULT_LIMITS.dialsPerAddress})`,
  },
  'max-address-kilobytes': {
    ...limit,
    help: `Kilobytes forwarded for one address ${perWindow} (${DEFAULT_LIMITS.kilobytesPerAddress})`,
  },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export function variableOf(name: string): string {
  return `FLOTILLA_${name.toUpperCase().replaceAll('-', '_')}`;
}

export const HELP: string = [
  'Usage: flotilla [flags]',
  '',
  'Serves the game and its relay on one port. Defaults are in brackets.',
  '',
  ...[
    ...Object.entries(FLAGS).map(([name, { placeholder, help }]) => [`--${name} ${placeholder}`, help]),
    ['-h, --help', 'Show this'],
    ['-v, --version', 'Show the version'],
  ].map(([usage = '', help]) => `  ${usage.padEnd(27)}${help}`),
  '',
  `Each flag has a variable: ${variableOf('public-url')} for --public-url, and so on. A flag wins over its variable.`,
  'In a variable, commas separate repeated values.',
].join('\n');
