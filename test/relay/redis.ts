import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { EVERYONE } from '../../signaling/index.ts';
import { type Client, eventually } from './harness.ts';

export const HAS_REDIS = spawnSync('redis-server', ['--version']).status === 0;

/** A Redis on a free port, not yet started. It ends with the test. */
export async function prepareRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  let child: ChildProcess | undefined;
  const stop = async () => {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  };
  onTestFinished(stop);
  const start = () => {
    child = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], { stdio: 'ignore' });
  };
  return { port, url: `redis://127.0.0.1:${port}`, start, stop };
}

/** Both call, as a joiner does, until each has heard the other. */
export async function findEachOther(one: Client, other: Client): Promise<void> {
  const call = `anyone at ${performance.now()}?`;
  const callers = [one, other];
  const calling = setInterval(() => {
    for (const caller of callers) caller.send(EVERYONE, call);
  }, 100);
  await eventually(() => {
    expect(one.heard).toContainEqual([other.id, call]);
    expect(other.heard).toContainEqual([one.id, call]);
  }).finally(() => clearInterval(calling));
}
