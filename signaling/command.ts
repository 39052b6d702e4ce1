/** Turns a command line and its environment into what to do, or one line on what is wrong with them. */
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { DEFAULT_PORT, FLAGS, type Flag, type FlagName, variableOf } from './flags.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import type { ServerOptions, Turn } from './options.ts';

export class UsageError extends Error {}

export type Command =
  | { readonly do: 'help' | 'version' }
  | { readonly do: 'serve'; readonly options: ServerOptions; readonly logLevel: string };

type Environment = Readonly<Record<string, string | undefined>>;
type ValueOf<Name extends FlagName> = v.InferOutput<(typeof FLAGS)[Name]['schema']>;

const REPEATABLE: readonly FlagName[] = ['stun', 'turn', 'allow-origin'];
/** An error message ends up in logs, and a Redis URL may hold a password. */
const UNQUOTABLE: readonly FlagName[] = ['redis', 'turn-secret', 'turn-password'];

function readArguments(args: readonly string[]): Map<string, string[]> {
  const { tokens } = parseArgs({
    args: [...args],
    options: {
      ...Object.fromEntries(Object.keys(FLAGS).map((name) => [name, { type: 'string' } as const])),
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
    // Its own errors run to several lines.
    strict: false,
    tokens: true,
  });
  const given = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind === 'positional') {
      throw new UsageError(
        `${JSON.stringify(token.value)} is not a flag. Through npm, write "npm start -- --port 80".`,
      );
    }
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(FLAGS, token.name) && token.name !== 'help' && token.name !== 'version') {
      throw new UsageError(`There is no flag ${JSON.stringify(token.rawName)}. --help lists them.`);
    }
    const isNextFlag = !token.inlineValue && token.value?.startsWith('--');
    given.set(token.name, [...(given.get(token.name) ?? []), isNextFlag ? '' : (token.value ?? '')]);
  }
  return given;
}

class Settings {
  readonly #given: ReadonlyMap<string, string[]>;
  readonly #environment: Environment;

  constructor(given: ReadonlyMap<string, string[]>, environment: Environment) {
    this.#given = given;
    this.#environment = environment;
  }

  all<Name extends FlagName>(name: Name): ValueOf<Name>[] {
    const { schema, needs }: Flag = FLAGS[name];
    const [source, texts] = this.#find(name);
    return texts.map((text) => {
      const result = v.safeParse(schema, text.trim());
      if (result.success) return result.output as ValueOf<Name>;
      const got = text === '' || UNQUOTABLE.includes(name) ? '' : `, not ${JSON.stringify(text)}`;
      throw new UsageError(`${source} needs ${needs}${got}.`);
    });
  }

  one<Name extends FlagName>(name: Name): ValueOf<Name> | undefined {
    return this.all(name).at(-1);
  }

  #find(name: FlagName): [source: string, texts: string[]] {
    const given = this.#given.get(name);
    if (given) return [`--${name}`, given];
    for (const variable of [variableOf(name), ...(name === 'port' ? ['PORT'] : [])]) {
      // Compose files and unit files leave unused variables empty.
      const text = this.#environment[variable]?.trim();
      if (text) return [variable, REPEATABLE.includes(name) ? text.split(/[\s,]+/).filter(Boolean) : [text]];
    }
    return [name, []];
  }
}

function readStun(settings: Settings): string[] | undefined {
  const urls = settings.all('stun');
  if (!urls.includes('none')) return urls.length > 0 ? urls : undefined;
  if (urls.some((url) => url !== 'none')) throw new UsageError('--stun none cannot go with a STUN server.');
  return [];
}

function readTurn(settings: Settings): Turn | undefined {
  const urls = settings.all('turn');
  const secret = settings.one('turn-secret');
  const ttlSeconds = settings.one('turn-ttl');
  const username = settings.one('turn-user');
  const password = settings.one('turn-password');
  if (urls.length === 0) {
    if (secret || username || password) throw new UsageError('TURN credentials need a server: add --turn URL.');
    return undefined;
  }
  if (secret && !username && !password) return { urls, secret, ttlSeconds };
  if (!secret && username && password) return { urls, username, password };
  throw new UsageError('--turn needs either --turn-secret, or --turn-user with --turn-password.');
}

export function readCommand(args: readonly string[], environment: Environment): Command {
  const given = readArguments(args);
  if (given.has('help')) return { do: 'help' };
  if (given.has('version')) return { do: 'version' };
  const settings = new Settings(given, environment);
  const lanAddress = settings.one('lan-address');
  const options: ServerOptions = {
    port: settings.one('port') ?? DEFAULT_PORT,
    host: settings.one('host'),
    publicUrl: settings.one('public-url'),
    lanAddress: lanAddress === 'none' ? null : lanAddress,
    stun: readStun(settings),
    turn: readTurn(settings),
    redis: settings.one('redis'),
    trustProxy: settings.one('trust-proxy'),
    allowOrigins: settings.all('allow-origin'),
    metricsPort: settings.one('metrics-port'),
    metricsHost: settings.one('metrics-host'),
    pageDir: settings.one('page-dir'),
    limits: {
      signalBytes: settings.one('max-signal-bytes') ?? DEFAULT_LIMITS.signalBytes,
      signalsPerSocket: settings.one('max-socket-signals') ?? DEFAULT_LIMITS.signalsPerSocket,
      socketsPerRoom: settings.one('max-room-sockets') ?? DEFAULT_LIMITS.socketsPerRoom,
      socketsPerAddress: settings.one('max-address-sockets') ?? DEFAULT_LIMITS.socketsPerAddress,
      dialsPerAddress: settings.one('max-address-dials') ?? DEFAULT_LIMITS.dialsPerAddress,
      kilobytesPerAddress: settings.one('max-address-kilobytes') ?? DEFAULT_LIMITS.kilobytesPerAddress,
    },
  };
  return { do: 'serve', options, logLevel: settings.one('log-level') ?? 'info' };
}
