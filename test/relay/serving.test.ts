import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { ServerOptions } from '../../signaling/index.ts';
import { dial, eventually, folderWith, pair, serve } from './harness.ts';

const SCRIPT = 'console.log("ahoy");';

const servePage = (options: Partial<ServerOptions> = {}) =>
  serve({
    pageDir: folderWith({
      'index.html': '<meta property="og:image" content="./preview.jpg" /><script src="./assets/a-1.js"></script>',
      'preview.jpg': 'picture',
      'assets/a-1.js': SCRIPT,
      'assets/a-1.js.br': brotliCompressSync(SCRIPT),
      'assets/a-1.js.gz': gzipSync(SCRIPT),
    }),
    ...options,
  });

test.each([
  ['gzip, br', 'br'],
  ['gzip', 'gzip'],
  ['identity', null],
])('a browser that accepts %s gets assets as %s, cached for good', async (accepted, encoding) => {
  const response = await fetch(`${(await servePage()).url}assets/a-1.js`, { headers: { 'Accept-Encoding': accepted } });
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(response.headers.get('Content-Type')).toBe('text/javascript');
  expect(response.headers.get('Cache-Control')).toContain('immutable');
  expect(await response.text()).toBe(SCRIPT);
});

test.each([
  ['', 200],
  ['?fbclid=1', 200],
  ['preview.jpg', 200],
  ['config.json', 200],
  ['assets/gone-2.js', 404],
])('/%s answers %i, is not cached, and has a strict policy', async (path, status) => {
  const response = await fetch((await servePage()).url + path);
  expect(response.status).toBe(status);
  expect(response.headers.get('Cache-Control')).toMatch(/^no-(cache|store)$/);
  expect(response.headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect(response.headers.has('Set-Cookie')).toBe(false);
});

test('the preview picture has an absolute address, which a header decides only through a trusted proxy', async () => {
  const headers = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'proxied.example.org' };
  const picture = async ({ url }: { url: string }) => (await (await fetch(url, { headers })).text()).split('"')[3];
  const plain = await servePage();
  expect(await picture(plain)).toBe(`${plain.url}preview.jpg`);
  expect(await picture(await servePage({ trustProxy: 1 }))).toBe('https://proxied.example.org/preview.jpg');
  const publicUrl = 'https://play.example.org/sea/';
  expect(await picture(await servePage({ publicUrl }))).toBe(`${publicUrl}preview.jpg`);
});

test('a proxy may strip the public sub-path or pass it on, and the missing slash is added', async () => {
  const server = await servePage({ publicUrl: 'https://play.example.org/sea/' });
  expect((await fetch(`${server.url}sea`)).url).toBe(`${server.url}sea/`);
  for (const path of ['sea/', 'sea/assets/a-1.js', 'assets/a-1.js', 'sea/healthz', 'healthz']) {
    expect((await fetch(server.url + path)).status, path).toBe(200);
  }
  await pair(await dial(server), await dial(server, { path: '/sea/socket.io/' }));
});

test('metrics are off unless asked for, and then on a port of their own', async () => {
  expect((await servePage()).metricsUrl).toBeNull();
  const server = await servePage({ metricsPort: 0 });
  await pair(await dial(server), await dial(server));
  await expect(dial(server, { room: 'no' })).rejects.toThrow();
  expect((await fetch(`${server.url}metrics`)).status).toBe(404);
  await eventually(() => expect(server.stats().sockets).toBe(2));

  const scrape = async () => (await (await fetch(server.metricsUrl ?? '')).text()).split('\n');
  await scrape();
  expect(await scrape()).toEqual(
    expect.arrayContaining([
      'flotilla_sockets 2',
      'flotilla_rooms 1',
      'flotilla_joins_total 2',
      'flotilla_signals_total 2',
      'flotilla_refusals_total{reason="malformed"} 1',
    ]),
  );
});
