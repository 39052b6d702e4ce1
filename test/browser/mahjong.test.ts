import { expect, test } from 'vitest';
import { expectAccessible } from './harness/axe.ts';
import { launchBrowser, PHONE, SMALL_WINDOW } from './harness/browser.ts';
import type { Player } from './harness/player.ts';
import { startRelay } from './harness/relay.ts';
import { speak } from './harness/tour.ts';

const FACE = /^([1-9] (characters|dots|bamboo)|(East|South|West|North) wind|(Red|Green|White) dragon)$/;
const OFFERS = '.mj-calls .primary, .mj-panel [data-suggested]';

const tilesOf = (player: Player) => player.find('group', 'Your hand').getByRole('button');
const facesOf = (player: Player) => tilesOf(player).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
const discardsOf = (player: Player, wind: string) =>
  player.find('region', new RegExp(`^${wind}, `)).getByRole('img', { name: /^Discards/ });

/** Takes the hint's advice whenever a decision is due, until the hand has a result. */
async function playOut(player: Player) {
  const result = player.find('status', 'Result');
  for (;;) {
    const offer = player.page.locator(OFFERS).first();
    await offer.or(result).first().waitFor();
    if (await result.isVisible()) return;
    await offer.click();
  }
}

/** How many tiles on the table lie across another one. */
function overlapsAt(player: Player) {
  return player.page.locator('.mj-seat .mj-tile').evaluateAll((tiles) => {
    const boxes = tiles.map((tile) => tile.getBoundingClientRect());
    const cross = (one: DOMRect, other: DOMRect) =>
      Math.abs(one.x + one.width / 2 - other.x - other.width / 2) < (one.width + other.width) / 2 - 1 &&
      Math.abs(one.y + one.height / 2 - other.y - other.height / 2) < (one.height + other.height) / 2 - 1;
    return boxes.filter((box, index) => boxes.slice(index + 1).some((other) => cross(box, other))).length;
  });
}

/** The names and the minimum, as far as they are cut short, scrolled out of the table or not shown. */
function hiddenLabels(player: Player) {
  return player.page.locator('.mj-plate bdi, .mj-toolbar p').evaluateAll((labels) =>
    labels.flatMap((label) => {
      const { width, bottom } = label.getBoundingClientRect();
      const isInTable = width > 0 && bottom <= (label.closest('.mj-table')?.getBoundingClientRect().bottom ?? 0);
      return isInTable && label.scrollWidth <= label.clientWidth ? [] : [label.textContent];
    }),
  );
}

async function reload(player: Player) {
  const before = await facesOf(player);
  await player.page.reload();
  await player.sees('status', 'Connection', /Connected|Hosting/);
  await expect.poll(() => facesOf(player)).toEqual(before);
}

/** Ada, at a desk, keeps the wall and is East. Bo has a phone, and two bots fill up. */
async function dealt() {
  const relay = await startRelay();
  const desk = await launchBrowser({ context: SMALL_WINDOW });
  const ada = await desk.open(relay.url);
  const link = await ada.openGame('Ada', 'Mahjong');
  await ada.press('Table settings');
  // With no minimum a hand is short, and with no limits a slow machine costs nobody a turn.
  await ada.find('combobox', 'Minimum faan').selectOption('0 faan');
  await ada.find('combobox', 'Time for a turn').selectOption('No limit');
  await ada.find('combobox', 'Time for a claim').selectOption('No limit');
  await ada.press('Use these settings');
  const bo = await (await launchBrowser({ context: { ...PHONE, reducedMotion: 'reduce' } })).open(link);
  await bo.enter('Bo');
  await ada.table('Bo').waitFor();
  await ada.start('Mahjong');

  await ada.myTurn();
  return { relay, desk, link, ada, bo };
}

test('two people keep their tiles through reloads, and the hand is dealt again when the keeper resigns', {
  tags: 'journey',
}, async () => {
  const { ada, bo } = await dealt();
  await expect.poll(() => facesOf(ada)).toEqual(new Array(14).fill(expect.stringMatching(FACE)));
  await expect.poll(() => facesOf(bo)).toEqual(new Array(13).fill(expect.stringMatching(FACE)));
  expect(await tilesOf(bo).first().isDisabled()).toBe(true);
  for (const player of [ada, bo]) expect(await player.find('img', /tiles face down$/).count()).toBe(3);
  await expectAccessible(ada, 'a Mahjong table');

  await reload(bo);
  await reload(ada);
  await ada.myTurn();
  const [first, second] = await facesOf(ada);
  await tilesOf(ada).first().focus();
  await ada.page.keyboard.press('ArrowRight');
  await ada.page.keyboard.press('Enter');
  await bo.sees('log', 'Play', `discards ${second}.`);
  expect(await facesOf(ada)).toContain(first);

  await ada.press('Resign');
  await bo.seesAlert(/Ada.? resigned, and .+ took over\. The wall was in .?Ada.?’s browser/);
  await bo.find('button', 'Next hand').tap();
  await bo.find('status', 'Result').waitFor({ state: 'detached' });
  await expect.poll(async () => (await facesOf(bo)).length).toBeGreaterThanOrEqual(13);
});

test('when the keeper is away the others deal again, and a late friend is seated for that hand', async () => {
  const { desk, link, ada, bo } = await dealt();
  const cy = await desk.open(link);
  await cy.enter('Cy');
  await cy.press('Sit');
  await ada.page.goto('about:blank');
  await bo.page.getByText(/Waiting for .?Ada.?, who keeps the wall/).waitFor();
  await bo.press('Deal again');
  await bo.seesAlert(/Ada.? kept the wall, and lost the connection/);
  for (const player of [bo, cy]) await player.press('Next hand');
  await cy.find('status', 'Result').waitFor({ state: 'detached' });
  await expect.poll(async () => (await facesOf(cy)).length).toBeGreaterThanOrEqual(13);
});

test('a lone player is not timed, sees every name on any screen, and by touch selects a tile before discarding it', async () => {
  const relay = await startRelay();
  const ada = await (await launchBrowser({ context: PHONE })).open(relay.url);
  await ada.openGame('Ada', 'Mahjong');
  await ada.start('Mahjong');
  await ada.myTurn();
  await expect.poll(() => facesOf(ada)).toHaveLength(14);
  expect(await ada.find('timer').count()).toBe(0);
  expect(await ada.page.getByText('keeps the wall').count()).toBe(0);

  for (const [width, height] of [
    [1280, 800],
    [667, 375],
    [360, 560],
    [390, 664],
  ] as const) {
    await ada.page.setViewportSize({ width, height });
    await expect.poll(() => hiddenLabels(ada), { message: `${width}×${height}` }).toEqual([]);
  }

  const faces = await facesOf(ada);
  for (const index of [0, 5]) {
    await tilesOf(ada).nth(index).tap();
    await expect.poll(() => tilesOf(ada).nth(index).getAttribute('data-selected')).toBe('true');
  }
  expect(await facesOf(ada)).toEqual(faces);
  await tilesOf(ada).nth(5).tap();
  await ada.sees('log', 'Play', new RegExp(`Ada.? discards ${faces[5]}\\.`));
});

test('the toolbar’s buttons stay on a narrow phone in a language with longer words', async () => {
  const relay = await startRelay();
  const viewport = { width: 320, height: 640 };
  const ada = await (await launchBrowser({ context: { ...PHONE, viewport } })).open(relay.url);
  await ada.openGame('Ada', 'Mahjong');
  await ada.start('Mahjong');
  await ada.myTurn();
  await speak(ada, 'es');
  const lastButton = ada.page.locator('.mj-toolbar').getByRole('button', { name: 'Cómo jugar' });
  expect(await lastButton.evaluate((button) => button.getBoundingClientRect().right)).toBeLessThan(viewport.width);
});

test('two people and two bots play a hand to its score, and its replay shows all four hands', async () => {
  const { relay, desk, ada, bo } = await dealt();
  const [first] = await facesOf(ada);
  await tilesOf(ada).first().click();
  await bo.sees('log', 'Play', `discards ${first}.`);
  await Promise.all([playOut(ada), playOut(bo)]);
  const result = await ada.status('Result');
  expect(result).toMatch(/wins with \d+ faan|A drawn hand/);
  expect(await bo.status('Result')).toBe(result);
  const balances = await bo.find('table', 'Payments').locator('td:last-child').allInnerTexts();
  expect(balances.map((text) => Number(text.replace('−', '-'))).reduce((sum, each) => sum + each)).toBe(0);
  await expectAccessible(bo, 'a score sheet');

  const [saved] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Save replay')]);
  const file = Buffer.concat(await (await saved.createReadStream()).toArray());
  for (const player of [ada, bo]) await player.press('Next hand');
  await bo.find('status', 'Result').waitFor({ state: 'detached' });
  await expect.poll(async () => (await facesOf(bo)).length).toBeGreaterThanOrEqual(13);

  const viewer = await desk.open(relay.url);
  await viewer.page
    .getByLabel('Open a replay')
    .setInputFiles({ name: saved.suggestedFilename(), mimeType: '', buffer: file });
  const seek = viewer.find('slider', 'Seek');
  await seek.focus();
  await seek.press('Home');
  // From before the deal to East's first discard, long before the hand is opened.
  while ((await discardsOf(viewer, 'East').getAttribute('aria-label')) !== `Discards: ${first}`) {
    await viewer.press('Step forward');
  }
  const hands = await viewer
    .find('img', /^Hand: /)
    .evaluateAll((rows) => rows.map((row) => row.ariaLabel?.split(', ').length));
  expect(hands).toEqual([13, 13, 13, 13]);
  await seek.press('End');
  await viewer.press('Show the table');
  for (const size of [{ width: 1280, height: 720 }, PHONE.viewport, { width: 844, height: 390 }]) {
    await viewer.page.setViewportSize(size);
    expect(await overlapsAt(viewer), JSON.stringify(size)).toBe(0);
  }
});
