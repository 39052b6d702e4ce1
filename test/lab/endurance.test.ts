import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { dial, eventually, handshakeFrame, pair, serve } from '../relay/harness.ts';
import { findEachOther, prepareRedis } from '../relay/redis.ts';
import { daemon, sh } from './programs.ts';

const OUTAGE_MS = 90_000;
const SOCKETS = 50_000;

test('through a 90 s Redis outage each relay pairs its own browsers, and then they pair across again', async ({
  annotate,
}) => {
  // Both kinds of outage in the same 90 s: one Redis is killed, and the other's packets vanish.
  const [killed, silenced] = await Promise.all(
    [0, 1].map(async () => {
      const redis = await prepareRedis();
      redis.start();
      const [east, west] = await Promise.all([serve({ redis: redis.url }), serve({ redis: redis.url })]);
      const [host, guest] = await Promise.all([dial(east), dial(west)]);
      await findEachOther(host, guest);
      return { redis, east, west, host, guest };
    }),
  );
  if (!killed || !silenced) throw new Error('There should be two sites');

  await killed.redis.stop();
  onTestFinished(() => void sh('nft flush ruleset'));
  sh(
    'nft add table ip outage',
    "nft add chain ip outage cut '{ type filter hook input priority filter; }'",
    `nft add rule ip outage cut tcp dport ${silenced.redis.port} drop`,
  );
  for (const end = Date.now() + OUTAGE_MS; Date.now() < end; await sleep(3000)) {
    for (const { east, west, host, guest } of [killed, silenced]) {
      await pair(host, await dial(east));
      await pair(guest, await dial(west));
    }
  }
  expect([killed, silenced].map(({ east }) => east.stats().redis)).toEqual(['down', 'down']);

  killed.redis.start();
  sh('nft flush ruleset');
  const endedAtMs = performance.now();
  const recoveries = Object.entries({ killed, silenced }).map(async ([kind, { host, guest }]) => {
    await findEachOther(host, guest);
    return `${kind}: ${Math.round(performance.now() - endedAtMs)} ms`;
  });
  await annotate(`Pairing across again after Redis was ${(await Promise.all(recoveries)).join(', ')}`);
});

/** Each from its own address to its own room. Some leave politely, some vanish, and some are refused. */
async function comeAndGo(number: number): Promise<void> {
  const headers = { 'X-Forwarded-For': `2001:db8:${number.toString(16)}::1` };
  const socket = new WebSocket('ws://127.0.0.1:8314/socket.io/?EIO=4&transport=websocket', { headers });
  socket.on('message', (frame) => {
    if (String(frame).startsWith('0')) socket.send(handshakeFrame(number.toString(16).padStart(32, '0')));
    else if (!String(frame).includes('welcome')) return;
    else if (number % 3 === 0) socket.close();
    else if (number % 3 === 1) socket.terminate();
    else socket.send('42["nonsense"]');
  });
  await once(socket, 'close');
}

test('memory returns after 50,000 sockets have come and gone', async ({ annotate }) => {
  const { child } = daemon(process.execPath, ['--expose-gc', '--import', 'tsx', 'test/lab/measured-relay.ts']);
  const measure = async () => {
    child.stdin.write('\n');
    return JSON.parse(String(await once(child.stdout, 'data')));
  };
  let dialled = 0;
  async function heapAfter(sockets: number): Promise<number> {
    const goal = dialled + sockets;
    const lanes = Array.from({ length: 50 }, async () => {
      while (dialled < goal) await comeAndGo(++dialled);
    });
    await Promise.all(lanes);
    await eventually(async () => expect(await measure()).toMatchObject({ sockets: 0, rooms: 0, joins: dialled }));
    return (await measure()).heapBytes;
  }

  await measure();
  const warm = await heapAfter(2000);
  let after = await heapAfter(SOCKETS);
  // A leak of 40 bytes a socket would show. The rate counts go at the end of their window.
  await expect
    .poll(
      async () => {
        after = (await measure()).heapBytes;
        return after - warm;
      },
      { interval: 2000 },
    )
    .toBeLessThan(40 * SOCKETS);
  await annotate(`Live heap: ${(warm / 1e6).toFixed(1)} MB before, ${(after / 1e6).toFixed(1)} MB after`);
});
