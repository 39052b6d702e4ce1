/** What the estimate for a million players needs beyond the other benchmarks. Neither has a target. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { launchBrowser, SMALL_WINDOW } from '../browser/harness/browser.ts';
import { daemon } from '../lab/programs.ts';
import { startFlotilla } from '../lab/servers.ts';
import { eventually } from '../relay/harness.ts';
import { gatherCrowd, startBuiltRelay } from './crowd.ts';
import { alternate, report } from './report.ts';
import { installTap } from './tap.ts';
import { cpuMs } from './usage.ts';

const ANNOUNCEMENTS = 10_000;
/** A little over a real one. */
const ANNOUNCEMENT_BYTES = 380;
const IP_AND_UDP_BYTES = 28;
const WATCH_MS = 5000;

test('a signal through Redis', async () => {
  const redis = daemon('redis-server', ['--bind', '127.0.0.1', '--save', '']);
  await eventually(() => expect(redis.output()).toContain('Ready to accept'));
  const flags = ['--redis', 'redis://127.0.0.1:6379'];
  const crowd = await gatherCrowd('flotilla', 1000, [], flags);
  const other = await startBuiltRelay([...flags, '--port', '0']);
  await eventually(() => expect(other.output()).toContain('Redis is up'));

  const spent = () => [crowd.cpuMs(), cpuMs(other.child), cpuMs(redis.child)];
  async function costs() {
    const before = spent();
    // About 2,000 a second.
    for (let sent = 0; sent < ANNOUNCEMENTS; sent++) {
      crowd.announce(sent, ANNOUNCEMENT_BYTES);
      if (sent % 10 === 0) await sleep(5);
    }
    await sleep(500);
    return spent().map((ms, at) => (1000 * (ms - (before[at] ?? NaN))) / ANNOUNCEMENTS);
  }
  await costs();
  const samples = (await alternate(5, { costs })).costs;
  for (const [at, where] of ['its own relay', 'each other relay', 'Redis, with two relays'].entries()) {
    const ours = samples.map((sample) => sample[at] ?? NaN);
    report({ measure: `CPU for a host’s announcement in ${where}`, unit: 'µs', ours });
  }
});

test('a link on the wire', async () => {
  const browser = await launchBrowser({ context: SMALL_WINDOW });
  const ada = await browser.open(await startFlotilla('--stun', 'none'));
  const bo = await browser.open(await ada.startBattle('Ada'), (page) => page.addInitScript(installTap));
  await bo.join('Bo');
  await bo.page.mouse.move(300, 200);
  await bo.page.keyboard.down('Space');

  const bytes = () =>
    bo.page.evaluate(async (headerBytes) => {
      const stats = [...((await tap.connections[0]?.connection.getStats())?.values() ?? [])];
      const { bytesSent, bytesReceived, packetsSent, packetsReceived } = stats.find(({ type }) => type === 'transport');
      return bytesSent + bytesReceived + headerBytes * (packetsSent + packetsReceived);
    }, IP_AND_UDP_BYTES);
  const { ours } = await alternate(5, {
    async ours() {
      const before = await bytes();
      await sleep(WATCH_MS);
      return ((await bytes()) - before) / WATCH_MS;
    },
  });
  report({ measure: 'A guest’s link in a battle of four, both ways, with all headers', unit: 'kB/s', ours });
});
