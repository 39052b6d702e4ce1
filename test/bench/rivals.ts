import { createServer } from 'node:http';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { type Browser, launchBrowser, SMALL_WINDOW } from '../browser/harness/browser.ts';
import { SERVER } from '../lab/internet.ts';
import { STUN, startCoturn, startFlotilla } from '../lab/servers.ts';
import { barePage, startPeerServer } from './peerjs.ts';
import { awaitValue } from './tap.ts';

const BARE_PORT = 8400;

/** Fills in a name and presses "Join" the moment that they exist, and notes two times: see `Arrival`. */
function joinAtOnce() {
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (label, options) {
    const channel = createDataChannel.call(this, label, options);
    channel.addEventListener('open', () => Object.assign(window, { linkedAtMs: performance.now() }));
    return channel;
  };
  let hasPressed = false;
  new MutationObserver((_, observer) => {
    const box = document.querySelector<HTMLInputElement>('form input[type="text"], form input:not([type])');
    const join = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Join');
    if (box && join && !hasPressed) {
      hasPressed = true;
      box.value = `Guest ${Date.now() % 1e6}`;
      box.dispatchEvent(new Event('input', { bubbles: true }));
      setTimeout(() => join.click());
    }
    if (!document.querySelector('[aria-label="Connection"]')?.textContent?.startsWith('Connected')) return;
    Object.assign(window, { aboardAtMs: performance.now() });
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true, characterData: true });
}

/** Times from opening the invite. */
export interface Arrival {
  /** The data channels to the host are open. */
  readonly linkedAtMs: number;
  /** The room has come over them, and the page shows it with "Connected". A bare page has nothing to wait for. */
  readonly aboardAtMs: number;
}

type Prepare = (page: Page) => Promise<unknown>;

/** A waiting host of each kind, and a way to join either from a browser. */
export async function startRivals(prepareHost: Prepare = async () => {}) {
  await startCoturn();
  const peerServer = await startPeerServer();
  const pages = createServer(sirv(barePage(), { gzip: true, maxAge: 3600 })).listen(BARE_PORT);
  onTestFinished(() => void pages.close().closeAllConnections());
  const hosts = await launchBrowser({ context: SMALL_WINDOW });

  const bareHost = await hosts.open(`http://${SERVER}:${BARE_PORT}/`, prepareHost);
  await awaitValue(bareHost.page, 'document.title.length');
  // In the lobby, so that drawing a battle does not take a core from the guest on the same machine.
  const flotillaHost = await hosts.open(await startFlotilla(...STUN, '--port', '0'), prepareHost);
  const invites = {
    flotilla: await flotillaHost.openLobby('Ada'),
    peerjs: `${bareHost.page.url()}#${await bareHost.page.title()}`,
  };

  async function join({ context }: Pick<Browser, 'context'>, kind: keyof typeof invites, prepare?: Prepare) {
    const page = await context.newPage();
    await prepare?.(page);
    if (kind === 'flotilla') await page.addInitScript(joinAtOnce);
    await page.goto(invites[kind], { waitUntil: 'commit' });
    const aboardAtMs = await awaitValue(page, kind === 'flotilla' ? 'window.aboardAtMs' : 'window.linkedAtMs');
    const arrival: Arrival = { linkedAtMs: await awaitValue(page, 'window.linkedAtMs'), aboardAtMs };
    if (kind === 'flotilla') await page.getByRole('button', { name: 'Leave room' }).press('Enter');
    await page.close();
    return arrival;
  }
  return { join, peerServer, hosts };
}
