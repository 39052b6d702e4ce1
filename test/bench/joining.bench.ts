import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { SMALL_WINDOW } from '../browser/harness/browser.ts';
import { openAtHome } from '../lab/players.ts';
import { alternate, report } from './report.ts';
import { startRivals } from './rivals.ts';

async function emptyCache(page: Page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.clearBrowserCache');
}

test.each([0, 100])('opening an invite at a round trip of %i ms', async (roundTripMs) => {
  const { join } = await startRivals();
  const line = roundTripMs > 0 ? { delayMs: roundTripMs / 2, lossPercent: 0 } : undefined;
  const { page } = await openAtHome('about:blank', { line });
  const guest = { context: page.context() };
  const prepare = (fresh: Page) => Promise.all([fresh.setViewportSize(SMALL_WINDOW.viewport), emptyCache(fresh)]);
  const { flotilla, peerjs } = await alternate(11, {
    flotilla: () => join(guest, 'flotilla', prepare),
    peerjs: () => join(guest, 'peerjs', prepare),
  });
  for (const [until, time] of [
    ['linked', 'linkedAtMs'],
    ['the room shows', 'aboardAtMs'],
  ] as const) {
    report({
      measure: `Opening an invite until ${until}, with an empty cache and a round trip of ${roundTripMs} ms`,
      unit: 'ms',
      ours: flotilla.map((arrival) => arrival[time]),
      beside: { name: 'A bare PeerJS page, until linked', samples: peerjs.map(({ linkedAtMs }) => linkedAtMs) },
      target: { words: 'at most 1.5 times', isMet: (ours, theirs) => ours <= 1.5 * theirs },
    });
  }
});
