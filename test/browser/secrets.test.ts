import { expect, test } from 'vitest';
import { launchThrottledChromium, Puppet } from './harness/puppet.ts';
import { startRelay } from './harness/relay.ts';

async function press({ page }: Puppet, name: string) {
  await page.bringToFront();
  await page.locator(`::-p-aria([name="${name}"][role="button"])`).setTimeout(45_000).click();
}

async function typeName({ page }: Puppet, name: string) {
  await page.locator('::-p-aria([name="Your name"][role="textbox"])').setTimeout(45_000).fill(name);
}

/** Fires at the first open cell, and waits for the answer, which only the other tab's agent can give. */
async function fire(shooter: Puppet, target: Puppet) {
  await shooter.page.bringToFront();
  await expect.poll(() => target.page.evaluate(() => document.hidden)).toBe(true);
  await expect.poll(() => shooter.text('Turn')).toContain('Your turn');
  const cell = await shooter.page.waitForSelector('[aria-label="Enemy waters"] button:not([aria-disabled="true"])');
  await cell?.click();
  await expect.poll(() => cell?.evaluate((button) => button.ariaLabel)).toMatch(/miss|hit/);
}

test('an agent answers from a hidden tab, and from a new tab that continues the seat', async () => {
  const relay = await startRelay();
  const browser = await launchThrottledChromium();
  const ada = await Puppet.open(browser, relay.localhostUrl);
  await typeName(ada, 'Ada');
  await press(ada, 'Play Battleship');
  await expect.poll(() => ada.text('Players')).toContain('Ada');
  const link = ada.page.url();
  const bo = await Puppet.open(browser, link);
  await typeName(bo, 'Bo');
  await press(bo, 'Join');
  await expect.poll(() => ada.text('Tables')).toContain('Bo');
  await press(ada, 'Start');
  await press(ada, 'Ready');
  await press(bo, 'Ready');
  await fire(ada, bo);

  await ada.page.close();
  const again = await Puppet.open(browser, link);
  await press(again, 'Continue as Ada');
  await expect.poll(() => again.text('Connection')).toMatch(/^(Connected|Hosting)/);
  await fire(bo, again);
  expect(await bo.text('Result')).toBe('');
});
