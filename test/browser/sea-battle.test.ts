import { beforeAll, expect, test } from 'vitest';
import { FULL_TURN } from '../../core/angle.ts';
import { shotMove, signalMove } from '../../core/games/sea-battle/moves.ts';
import type { Point } from '../../core/geometry.ts';
import { GUN_SOUNDS, SEA_SOUNDS, SPECIAL_SOUNDS } from '../../web/games/sea-battle/feedback/sounds.ts';
import { SOUNDS } from '../../web/kit/sound/sounds.ts';
import type { Sound } from '../../web/kit/sound/synth.ts';
import { expectAccessible } from './harness/axe.ts';
import { PHONE } from './harness/browser.ts';
import { FAR_FOE, ME, NEAR_FOE, putToSea, serveRig } from './sea-battle/put-to-sea.ts';

const [EAST, SOUTH, WEST, NORTH] = [0, 1, 2, 3].map((quarter) => (quarter * FULL_TURN) / 4);

beforeAll(serveRig);

test('keys and mouse steer and fire, and leave the page its own keys', async () => {
  const { player, page, step, begin, steers, firesAt, isIdle } = await putToSea();
  const { keyboard } = page;
  const hint = page.getByText('or the arrow keys');
  expect(await hint.isVisible()).toBe(true);

  // A French keyboard has Z where W is.
  const french = await page.context().newCDPSession(page);
  const pressZ = () => french.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await player.find('textbox', 'Chat message').focus();
  await pressZ();
  await page.locator('.sea-hints kbd').getByText('Z').waitFor();
  await player.find('textbox', 'Chat message').blur();

  await keyboard.down('ArrowRight');
  await keyboard.down('ArrowRight');
  await steers(EAST);
  await step(30);
  await player.sees('status', 'Position', /^1[4-6]:12$/);
  await begin();
  await steers(EAST);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await steers(null);
  await keyboard.up('ArrowRight');

  await pressZ();
  await steers(NORTH);
  await player.find('textbox', 'Chat message').focus();
  await steers(null);
  await keyboard.type('a sad wind');
  expect(await player.find('textbox', 'Chat message').inputValue()).toBe('a sad wind');

  const mute = player.find('button', 'Mute sound');
  await keyboard.press('Shift+Tab');
  await keyboard.press('Shift+Tab');
  await keyboard.press('Space');
  expect(await mute.getAttribute('aria-pressed')).toBe('true');
  await keyboard.press('Control+d');
  await isIdle();

  // With no pointer yet, the gun finds the nearest foe, or the one that I J K L point to.
  await keyboard.down('KeyI');
  await keyboard.press('Space');
  await firesAt(FAR_FOE);
  await keyboard.up('KeyI');
  await player.sees('status', 'Ammo', /^9$/);
  await keyboard.press('Space');
  await isIdle();
  await step(18);
  await firesAt(NEAR_FOE);

  await begin();
  await mute.click();
  await page.mouse.move(500, 48 + 360);
  await keyboard.press('Space');
  await firesAt(ME);
  expect(await mute.getAttribute('aria-pressed')).toBe('false');
  await begin();
  await page.mouse.click(500, 48 + 360);
  await firesAt(ME);
  await hint.waitFor({ state: 'hidden' });

  for (const useSpecial of [
    () => keyboard.press('Shift'),
    () => page.mouse.click(500, 48 + 360, { button: 'right' }),
  ]) {
    await begin({}, { specialReadyAt: 0 });
    await player.sees('status', 'Special', 'Torpedo ready');
    await useSpecial();
    await firesAt(ME, 'special');
    await player.sees('status', 'Special', /^Torpedo in \d$/);
  }
  await isIdle();
});

test('on a phone the hints keep clear of a ship at the bottom of a large sea', async () => {
  const { page, step } = await putToSea(PHONE);
  const hints = page.locator('.sea-hints');
  const hintsAt = async (y: number) => {
    await page.evaluate((me) => window.table.begin([me], { size: 40_000 }), { ...ME, y });
    // Past the opening banner, which hides them.
    await step(90);
    await hints.waitFor();
    return () => hints.evaluate((node) => node.getBoundingClientRect().bottom / innerHeight);
  };
  await expect.poll(await hintsAt(38_000)).toBeLessThan(0.7);
  await expect.poll(() => hints.locator('[data-see-through]').count()).toBe(0);
  await expect.poll(await hintsAt(20_000)).toBeGreaterThan(0.75);
});

test('two thumbs play at once on a phone, and so does a gamepad', async () => {
  const { player, page, begin, steers, orders, firesAt, isIdle } = await putToSea(PHONE);
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  await expectAccessible(player, 'a phone');

  const left = { x: 100, y: 700 };
  await touch('touchStart', { x: 100, y: 600 });
  await touch('touchMove', left);
  await steers(SOUTH);
  await touch('touchStart', left, { x: 308, y: 762 });
  await firesAt(NEAR_FOE);
  await touch('touchMove', left, { x: 308, y: 700 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => window.table.step(19));
  await firesAt(FAR_FOE);
  await touch('touchEnd');
  await steers(null);

  await begin({}, { specialReadyAt: 0 });
  await touch('touchStart', { x: 100, y: 600 });
  await touch('touchMove', left);
  await steers(SOUTH);
  await touch('touchStart', left, { x: 342, y: 666 });
  await firesAt(NEAR_FOE, 'special');
  await touch('touchStart', left, { x: 342, y: 666 }, { x: 195, y: 720 });
  await orders({ type: 'signal', signal: 'help' });
  await touch('touchEnd');
  await steers(null);

  await begin({}, { specialReadyAt: 0 });
  await page.evaluate(() => {
    const pedals = { id: 'pedals', mapping: '', axes: [1, 1], buttons: [] };
    const buttons = [0, 1, 2, 3, 4].map((button) => ({ pressed: [0, 3, 4].includes(button) }));
    const pad = { id: 'pad', mapping: 'standard', axes: [-1, 0.05, 0, -1], buttons };
    navigator.getGamepads = () => [null, pedals, pad] as unknown as Gamepad[];
  });
  await orders({ type: 'signal', signal: 'here' });
  await steers(WEST);
  await firesAt(FAR_FOE);
  await firesAt(FAR_FOE, 'special');
  await isIdle();
});

test('the panels follow a round to its results, with storage blocked and audio refused', async () => {
  const { player, page, step, begin, firesAt } = await putToSea({ reducedMotion: 'reduce' }, () => {
    const refuse = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
    for (const name of ['localStorage', 'AudioContext']) Object.defineProperty(window, name, { get: refuse });
  });
  await begin({ hull: 10 }, { specialReadyAt: 0 });
  await player.sees('status', 'Position', '12:12');
  const readings = await Promise.all(['Time left', 'Score', 'Hull', 'Ammo'].map((name) => player.status(name)));
  expect(readings).toEqual(['2:00', '0', '100', '10']);

  const changes = await page.evaluate(async () => {
    let count = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    const observer = new MutationObserver((records) => (count += records.length));
    for (const panel of document.querySelectorAll('.sea-port, .sea-standings')) observer.observe(panel, everything);
    for (let i = 0; i < 10; i++) await new Promise((next) => setTimeout(next, 0, window.table.step(1)));
    return count;
  });
  expect(changes, 'changes to the panels over ten steps in which nothing shown changes').toBe(0);

  await page.keyboard.press('Space');
  await firesAt(NEAR_FOE);
  await step(31);
  await player.sees('list', 'Sinkings and signals', 'Ada sank <b>Bo</b> +20');
  await page.locator('[aria-live=polite]').getByText('You sank <b>Bo</b>.').waitFor({ state: 'attached' });
  expect(await player.scores()).toEqual([
    ['Ada', '30'],
    ['<b>Bo</b>', '0'],
    ['Kraken bot', '0'],
  ]);
  await expectAccessible(player, 'a round');

  const instruments = page.locator('.sea-instruments');
  expect(await instruments.getAttribute('data-see-through')).toBeNull();
  await page.setViewportSize({ width: 700, height: 700 });
  await page.keyboard.down('KeyA');
  await page.keyboard.down('KeyW');
  await step(300);
  await expect.poll(() => instruments.getAttribute('data-see-through')).toBe('');

  await step(6000);
  await player.sees('status', 'Result', 'Ada wins with 30 points');
  const myRow = player.find('table', 'This round and all rounds').getByRole('row').nth(1);
  expect(await myRow.getByRole('cell').allTextContents()).toEqual(['30', '100%', '1', '0', '1/3', '200']);
  await page.getByText('Your best in this browser').waitFor();
  await player.sees('list', 'Podium', /^Ada\s*30/);
  await player.sees('list', 'Awards', 'Most sinkings Ada 1 ship');
  await player.press('Play again');
  await page.getByText('1 ready').waitFor();
  await expectAccessible(player, 'the results');

  await player.press('Change rules');
  await player.find('radiogroup', 'Mode').getByRole('radio', { name: 'Lighthouse' }).check();
  await player.press(/^1995/);
  await player.find('combobox', 'Round length').selectOption('1 minute');
  await player.find('combobox', 'Bot level').selectOption('Hard');
  await begin();
  await player.press('Use from the next round');
  await page
    .getByText('Free-for-all · 1995 rules · 1 minute · open sea · no resupply · no sinking · hard bots')
    .waitFor();
  await begin();
  await player.sees('status', 'Ammo', /^20$/);
  for (const absent of [player.find('status', 'Hull'), player.find('status', 'Special'), player.find('radiogroup')]) {
    expect(await absent.count()).toBe(0);
  }

  await page.evaluate(() => {
    window.table.mySeat.value = null;
    window.table.queuePlace.value = 1;
  });
  await page.getByText('You sail next round. This one ends in 1:00.').waitFor();
  expect(await player.find('status', 'Ammo').count()).toBe(0);
});

test('a ship and a pennant are remembered, a refit is picked while sunk, and a muted signal is not shown', async () => {
  const { player, page, step, begin, orders } = await putToSea();
  const ships = player.find('radiogroup', 'Ship');
  expect(await ships.getByRole('radio', { name: 'Destroyer', exact: true }).isChecked()).toBe(true);
  await ships.getByRole('radio', { name: 'Battleship', exact: true }).check();
  await orders({ type: 'class', shipClass: 'battleship' });
  await player.press('Pennant');
  await player.find('radio', 'Pink wedge').check();
  await orders({ type: 'pennant', pennant: 11 });

  await page.reload();
  await page.locator('canvas').waitFor();
  await orders({ type: 'class', shipClass: 'battleship' });
  await orders({ type: 'pennant', pennant: 11 });
  await step(1);
  await player.sees('status', 'Special', 'Broadside');

  const choices = { shipClass: 'battleship', pennant: 11, team: null } as const;
  await begin({}, { hull: 1, choices });
  await page.evaluate((move) => window.table.playAs(1, move), shotMove(ME));
  await step(35);
  await player.find('radiogroup', 'Refit').waitFor();
  await page.keyboard.press('Digit2');
  await orders({ type: 'refit', index: 1 });
  await player.find('radio', 'Patrol boat').check();
  await orders({ type: 'class', shipClass: 'patrol' });
  await expectAccessible(player, 'a sunk ship');
  await step(150);
  await player.sees('status', 'Special', 'Dash');

  await page.evaluate((move) => {
    window.table.muted.value = new Set([1]);
    for (const seat of [1, 2]) window.table.playAs(seat, move);
  }, signalMove('help'));
  await step(1);
  const signals = player.find('list', 'Sinkings and signals').getByRole('listitem').filter({ hasText: 'Help!' });
  await expect.poll(() => signals.allTextContents()).toEqual(['Kraken: Help!']);
});

test('on small screens the countdown is clear of the panels and the ship, and no name is cut', async () => {
  const { player, page } = await putToSea(PHONE);
  const overlaps = (selector: string, others: string) =>
    page.locator(selector).evaluateAll((nodes, otherSelector) => {
      const boxes = Array.from(document.querySelectorAll(otherSelector), (node) => node.getBoundingClientRect());
      return nodes.some((node) => {
        const { left, top, right, bottom } = node.getBoundingClientRect();
        return boxes.some((box) => left < box.right && box.left < right && top < box.bottom && box.top < bottom);
      });
    }, others);
  await page.evaluate(() => {
    const { players } = window.table;
    players.value = players.value.map((one) => (one.bot ? { ...one, name: 'Cormorant' } : one));
  });

  for (const [width, height] of [
    [320, 568],
    [619, 423],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const y of [9000, 15_000]) {
      const ships = [{ ...ME, y }, NEAR_FOE, FAR_FOE];
      await page.evaluate((placed) => window.table.begin(placed, { size: 24_000, step: 1 }), ships);
      const middle = (48 + height) / 2;
      await expect
        .poll(async () => ((await page.locator('.sea-banner').boundingBox())?.y ?? NaN) > middle)
        .toBe(y < ME.y);
      expect(await overlaps('.sea-banner > *', '.sea-standings, .sea-instruments')).toBe(false);
    }
    const name = await player
      .find('table', 'Scores')
      .getByText('Cormorant')
      .evaluate((node) => {
        const { right, height } = node.getBoundingClientRect();
        return { isWhole: right < innerWidth && node.scrollWidth <= node.clientWidth, isOneLine: height < 20 };
      });
    expect(name).toEqual({ isWhole: true, isOneLine: true });

    await page.evaluate(() => window.table.begin([], { endsAt: 0 }));
    await expect.poll(() => player.inView('button', 'Play again')).toBe(true);
    expect(await page.locator('.sea-results-body').evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
  }
});

test('each sound is prompt, audible, placed and unclipped, and the volume is remembered', async () => {
  const { player, page } = await putToSea({ viewport: { width: 400, height: 300 } });
  const listen = (...request: Parameters<Window['listen']>) => page.evaluate((args) => window.listen(...args), request);

  const sounds = [SOUNDS, SEA_SOUNDS, GUN_SOUNDS, SPECIAL_SOUNDS].flatMap((group) => Object.entries<Sound>(group));
  for (const [name, sound] of sounds) {
    const { left, startS, endS } = await listen([sound]);
    expect(left, `${name}: peak`).toSatisfy((peak: number) => peak > 0.05 && peak < 0.9);
    expect(startS, `${name}: start`).toBeLessThan(0.02);
    expect(endS, `${name}: end`).toSatisfy((end: number) => end > 0.05 && end < 2.1);
  }
  const port = await listen([SOUNDS.gun], { pan: -0.8 });
  expect(port.left).toBeGreaterThan(port.right * 4);
  const broadside = await listen([...Array(16).fill(SOUNDS.gun), ...Array(8).fill(SOUNDS.sinking)], { pan: 0.8 });
  expect(broadside.right).toBeLessThan(1);
  expect((await listen([SOUNDS.hit], {}, 0)).left).toBe(0);

  await player.find('slider', 'Volume').fill('25');
  await player.press('Mute sound');
  await page.reload();
  await player.press('Mute sound');
  expect(await player.find('slider', 'Volume').inputValue()).toBe('25');
});
