/**
 * Browsers that Playwright cannot give: a Chromium whose hidden tabs really are hidden and throttled, and the
 * system's own Firefox.
 */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type LaunchOptions, type Page } from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { chromiumPath } from './chromium.ts';

const UNTHROTTLING_FLAGS = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

export const FIREFOX_PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'firefox-esr'))
  .find((path) => existsSync(path));

/** Chromium and Firefox only find each other in a namespace if neither hides its address behind an mDNS name. */
export const NO_MDNS_FLAG = '--disable-features=WebRtcHideLocalIpsWithMdns';

async function launch(options: LaunchOptions): Promise<Browser> {
  const browser = await puppeteer.launch({ defaultViewport: { width: 800, height: 540 }, timeout: 90_000, ...options });
  onTestFinished(() => browser.close());
  return browser;
}

export function launchThrottledChromium(): Promise<Browser> {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({
    executablePath: chromiumPath(),
    ignoreDefaultArgs: UNTHROTTLING_FLAGS,
    args: ['--disable-quic', '--allow-loopback-in-peer-connection', ...asRoot],
  });
}

export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath: FIREFOX_PATH,
    extraPrefsFirefox: { 'media.peerconnection.ice.obfuscate_host_addresses': false },
  });
}

/** A tab driven by script alone, since waiting on its frames would never end while it is hidden. */
export class Puppet {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  static async open(browser: Browser, url: string): Promise<Puppet> {
    const page = await browser.newPage();
    await page.goto(url);
    return new Puppet(page);
  }

  /** The text of the element with this accessible name; empty if there is none. */
  text(label: string): Promise<string> {
    return this.page.evaluate((name) => document.querySelector(`[aria-label="${name}"]`)?.textContent ?? '', label);
  }

  /** Types a name, and presses the button that Enter stands for: "Start a battle" or "Join". */
  async enter(name: string): Promise<void> {
    await this.page.locator('::-p-aria([name="Your name"][role="textbox"])').setTimeout(45_000).fill(name);
    await this.page.keyboard.press('Enter');
    await expect.poll(() => this.text('Connection')).toMatch(/^(Hosting|Connected)/);
  }

  press(button: string): Promise<void> {
    return this.page.locator(`::-p-aria([name="${button}"][role="button"])`).setTimeout(45_000).click();
  }
}
