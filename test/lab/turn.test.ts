import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { dial, serve } from '../relay/harness.ts';
import { buildHome, SERVER } from './internet.ts';
import { startCoturn, TURN_SECRET } from './servers.ts';

async function credentialsFrom(secret: string, ttlSeconds?: number) {
  const relay = await serve({ turn: { urls: [`turn:${SERVER}:3478`], secret, ttlSeconds } });
  const { username = '', credential = '' } = (await dial(relay)).welcomes[0]?.iceServers[0] ?? {};
  return ['-u', username, '-w', credential];
}

test("coturn takes the relay's credentials while they last, and relays to no private address", async () => {
  await startCoturn();
  const home = await buildHome();
  const ask = (...args: string[]) => {
    const command = ['netns', 'exec', home.namespace, 'turnutils_uclient', '-c', '-n', '1', ...args, SERVER];
    return spawnSync('ip', command, { encoding: 'utf8', timeout: 60_000 }).stdout;
  };
  const valid = await credentialsFrom(TURN_SECRET);

  // Between two allocations on the server itself, as between two relayed players.
  expect(ask(...valid, '-y')).toMatch(/tot_recv_msgs=[1-9]/);
  for (const peer of [home.privateAddress, '10.9.8.7', '172.20.0.9', '127.0.0.1']) {
    expect(ask(...valid, '-e', peer), peer).toContain('403');
  }
  expect(ask(...(await credentialsFrom('another secret')), '-y')).toContain('Cannot complete Allocation');
  expect(ask(...(await credentialsFrom(TURN_SECRET, -60)), '-y')).toContain('Cannot complete Allocation');
});
