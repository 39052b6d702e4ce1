import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type LaunchOptions,
  type Page,
} from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { chromiumPath } from './chromium.ts';
import { Player } from './player.ts';
import { LAN_HOST, SEALED_ADDRESS } from './relay.ts';

const WAIT_MS = 45_000;
const UNSEALED_FLAGS = [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, '--allow-loopback-in-peer-connection'];

export interface Browser {
  readonly context: BrowserContext;
  /** Uncaught errors and CSP violations of every tab. Any that are left when the test ends fail it. */
  readonly faults: string[];
  /** A new tab at this address. Tabs of one browser share `localStorage`. `prepare` runs before it loads. */
  open(url: string, prepare?: (page: Page) => Promise<unknown>): Promise<Player>;
  /** SIGKILL: no page gets to say goodbye. */
  kill(): Promise<void>;
}

export interface BrowserOptions {
  readonly launch?: LaunchOptions;
  readonly context?: BrowserContextOptions;
}

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true } as const;

/** For tests that do not look at the picture: it costs far less to draw with no GPU. */
export const SMALL_WINDOW = { viewport: { width: 800, height: 540 }, reducedMotion: 'reduce' } as const;

/** A Chromium process of its own, which ends with the test. */
export async function launchBrowser(options: BrowserOptions = {}): Promise<Browser> {
  const server = await chromium.launchServer({
    executablePath: chromiumPath(),
    host: '127.0.0.1',
    ...options.launch,
    args: ['--disable-quic', ...(SEALED_ADDRESS ? [] : UNSEALED_FLAGS), ...(options.launch?.args ?? [])],
  });
  const faults: string[] = [];
  onTestFinished(async () => {
    await server.kill();
    expect(faults, 'page errors and CSP violations').toEqual([]);
  });

  const browser = await chromium.connect(server.wsEndpoint());
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options.context });
  context.setDefaultTimeout(WAIT_MS);
  context.on('weberror', (failure) => faults.push(failure.error().stack ?? failure.error().message));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
      throw new Error(`CSP ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`);
    });
  });

  return {
    context,
    faults,
    kill: () => server.kill(),
    async open(url, prepare) {
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(url);
      return new Player(page);
    },
  };
}
