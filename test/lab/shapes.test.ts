import { cpSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAGE_DIR } from '../browser/harness/build.ts';
import { folderWith } from '../relay/harness.ts';
import { prepareRedis } from '../relay/redis.ts';
import { meet } from './players.ts';
import { BEHIND_PROXY, SITE, STUN, startCaddy, startCoturn, startFlotilla, startNginx } from './servers.ts';

const SUB_PATH = `${SITE}flotilla/`;

test.each([
  ['nginx', () => startNginx({ 'location / {': 'location /flotilla/ {' })],
  ['Caddy', () => startCaddy({ '\treverse_proxy 127': '\treverse_proxy /flotilla* 127' })],
])('under a sub-path behind %s, typed without its slash', async (_, startProxy) => {
  await Promise.all([startCoturn(), startProxy(), startFlotilla(...STUN, ...BEHIND_PROXY, '--public-url', SUB_PATH)]);
  const { bo, link } = await meet(SUB_PATH.slice(0, -1));
  expect(link.split('#')[0]).toBe(SUB_PATH);
  expect(await bo.page.locator('meta[property="og:image"]').getAttribute('content')).toContain(SUB_PATH);
});

test('the built page on a static host finds its relay by config.json', async () => {
  const site = folderWith({});
  cpSync(PAGE_DIR, `${site}/games/flotilla`, { recursive: true });
  writeFileSync(`${site}/games/flotilla/config.json`, '{ "relay": "https://relay.example.org/" }');
  await Promise.all([
    startCoturn(),
    startNginx({ 'server_name play.': 'server_name relay.' }, site),
    startFlotilla(...STUN, ...BEHIND_PROXY, '--allow-origin', 'https://pages.example.org'),
  ]);
  const { link } = await meet('https://pages.example.org/games/flotilla/');
  expect(link.split('#')[0]).toBe('https://pages.example.org/games/flotilla/');
});

test('a host on one relay pairs with a guest on another, behind nginx at the root', async () => {
  const redis = await prepareRedis();
  redis.start();
  const relays = [
    { port: 8314, metrics: 9314 },
    { port: 8315, metrics: 9315 },
  ];
  const shared = [...STUN, ...BEHIND_PROXY, '--public-url', SITE, '--redis', redis.url];
  // Left to chance, both might land on the same relay. This sends even addresses to one and odd ones to the other.
  const byAddress = 'map $remote_addr $port { ~[02468]$ 8314; default 8315; }\nupstream flotilla {';
  await Promise.all([
    startCoturn(),
    startNginx({ 'upstream flotilla {': byAddress, 'http://flotilla/;': 'http://127.0.0.1:$port;' }),
    ...relays.map(({ port, metrics }) => startFlotilla(...shared, `--port=${port}`, `--metrics-port=${metrics}`)),
  ]);
  await meet(SITE);
  for (const { metrics } of relays) {
    expect(await (await fetch(`http://127.0.0.1:${metrics}/metrics`)).text()).toMatch(/^flotilla_signals_total [1-9]/m);
  }
});
