import { createAdapter } from '@socket.io/redis-adapter';
import { type Command, Redis, type RedisOptions } from 'ioredis';
import type { Log } from './options.ts';

// Together these bring pairing back within about two seconds of Redis, whether it refused or went silent.
const RETRY_MS = 250;
const CONNECT_TIMEOUT_MS = 1500;
const PING_MS = 1000;
const SILENCE_MS = 2000;

/** The adapter awaits none of its commands, so one that failed in an outage would end the process. */
class ForgivingRedis extends Redis {
  override sendCommand(command: Command, stream?: Parameters<Redis['sendCommand']>[1]): unknown {
    command.promise.catch(() => {});
    return super.sendCommand(command, stream);
  }
}

export interface RedisLink {
  readonly adapter: ReturnType<typeof createAdapter>;
  isUp(): boolean;
  close(): void;
}

export function linkRedis(url: string, log: Log | undefined): RedisLink {
  const options = {
    retryStrategy: () => RETRY_MS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    socketTimeout: SILENCE_MS,
    maxRetriesPerRequest: null,
  } satisfies RedisOptions;
  // A signal that waited out an outage would only mislead, so none is queued. Subscriptions do wait.
  const publisher = new ForgivingRedis(url, {
    ...options,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
  });
  const subscriber = new ForgivingRedis(url, options);
  const clients = [publisher, subscriber];
  const isUp = (): boolean => clients.every(({ status }) => status === 'ready');

  let reported: 'up' | 'down' | null = null;
  for (const client of clients) {
    client.on('ready', () => {
      if (!isUp() || reported === 'up') return;
      reported = 'up';
      log?.info({}, 'Redis is up: pairing across relays');
    });
    client.on('error', ({ message }) => {
      if (reported === 'down') return;
      reported = 'down';
      log?.warn({ cause: message }, 'Redis is down: pairing only the browsers on this relay');
    });
  }

  // Left to itself, TCP takes minutes to give up on a silent Redis, and as long to notice that it is back.
  const pings = setInterval(() => {
    for (const client of clients) if (client.status === 'ready') void client.ping();
  }, PING_MS);

  return {
    adapter: createAdapter(publisher, subscriber, { key: 'flotilla' }),
    isUp,
    close(): void {
      clearInterval(pings);
      for (const client of clients) client.disconnect();
    },
  };
}
