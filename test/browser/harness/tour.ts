/** Checks the text of one screen after another, in the pseudo-language and in those of FLOTILLA_SCREENSHOTS. */
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { BOT_NAMES } from '../../../core/room/table.ts';
import { PSEUDO } from '../../../scripts/messages/pseudo.ts';
import { type BrowserOptions, launchBrowser } from './browser.ts';
import type { Player } from './player.ts';
import { type Relay, startRelay } from './relay.ts';
import { ELLIPSIS, layoutFaults, takeCanvasText, textsOf, watchCanvasText } from './text-faults.ts';

const PICTURED = process.env.FLOTILLA_SCREENSHOTS?.split(',') ?? [];
export const TOURED_LANGUAGES: ReadonlySet<string> = new Set([...PICTURED, PSEUDO]);
/** The people here have names with no Latin letter. */
export const [ADA, BO] = ['Ада', 'Боб'];
/** What no catalogue holds: names, addresses, room codes, the letters on keys, and the words of `Intl`'s lists. */
const NOT_WORDS = new RegExp(
  `http\\S+|${ADA}|${BO}|\\b(?:Flotilla|${BOT_NAMES.join('|')}|Ada|Bo|Cy|Di|[A-Z\\d]{4}-[A-Z\\d-]+|WASD|and|or)\\b`,
  'g',
);
/** What these games show in play differs from run to run, so their layout is measured in their replays. */
const BY_CHANCE = /^(Sea Battle|Mahjong|Breakout)(, after.*|, second seat)?$/;
const PLAIN_WORD = /[A-Za-z]{2,}/;

export const drawn = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** It works under an open dialog too, where a person could not reach it, so that a dialog needs opening only once. */
export async function speak({ page }: Player, tag: string): Promise<void> {
  await page.locator('.language-select select').selectOption(tag, { force: true });
  await page.locator(`html[lang="${tag}"]`).waitFor({ state: 'attached' });
}

export interface Tour {
  readonly relay: Relay;
  /** What has been read on a canvas, in the pseudo-language. */
  readonly canvasTexts: ReadonlySet<string>;
  /** A browser of its own, at this address. */
  open(url: string): Promise<Player>;
  /** Checks the screen in the language that it is in. */
  inspect(player: Player, screen: string, tag: string): Promise<void>;
  /** Checks the screen in each language, and goes back to English. */
  look(player: Player, screen: string): Promise<void>;
  /** Also checks each dialog that the screen offers and no earlier screen did. */
  lookAround(player: Player, screen: string): Promise<void>;
}

export async function startTour(device: string, context: BrowserOptions['context']): Promise<Tour> {
  const relay = await startRelay();
  const open = async (url: string) =>
    (await launchBrowser({ context: { ...context, reducedMotion: 'reduce' } })).open(url, watchCanvasText);
  const canvasTexts = new Set<string>();
  const found = new Set<string>();
  const note = (fault: string, where: string) => {
    if (!found.has(fault)) expect.soft(fault, where).toBeNull();
    found.add(fault);
  };

  async function inspect({ page }: Player, screen: string, tag: string) {
    await drawn(page);
    const skipped = BY_CHANCE.test(screen) && PICTURED.length === 0 ? '[data-game-area]' : null;
    const written = await takeCanvasText(page, tag);
    for (const { fault, text } of await layoutFaults(page, skipped)) {
      const isShortenedName = fault.endsWith(ELLIPSIS) && !/\p{L}/u.test(text.replace(NOT_WORDS, ''));
      if (!isShortenedName) note(fault, `${screen}, ${tag}: ${text}`);
    }
    for (const { text, fits } of written) if (!fits) note(`“${text}” is cut off by its canvas`, `${screen}, ${tag}`);
    if (PICTURED.includes(tag))
      await page.screenshot({ path: `test-results/languages/${device}/${tag}/${screen}.png` });
    if (tag !== PSEUDO) return;
    for (const { text } of written) canvasTexts.add(text);
    for (const text of [...(await textsOf(page)), ...canvasTexts]) {
      if (PLAIN_WORD.test(text.replace(NOT_WORDS, ''))) note(`“${text}” is in no catalogue`, screen);
    }
  }

  async function look(player: Player, screen: string) {
    for (const tag of TOURED_LANGUAGES) {
      await speak(player, tag);
      await inspect(player, screen, tag);
    }
    await speak(player, 'en');
  }

  const opened = new Set(['Reversi for two on this device']);
  async function lookAround(player: Player, screen: string) {
    await look(player, screen);
    await drawn(player.page);
    const buttons = player.page.locator('button[aria-haspopup=dialog]:enabled');
    const names = await buttons.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent.trim()));
    for (const name of names) {
      const isOfGame = /^(How to play|Settings)/.test(name);
      if (!isOfGame && opened.has(name)) continue;
      opened.add(name);
      // A game may take a button away at any moment, and its dialog with it.
      await buttons.evaluateAll(
        (all: HTMLElement[], wanted) =>
          all.find((one) => (one.ariaLabel ?? one.textContent.trim()) === wanted)?.click(),
        name,
      );
      await drawn(player.page);
      await player.page.locator('dialog details').evaluateAll((all) => all.map((one) => one.setAttribute('open', '')));
      await look(player, `${screen} - ${name}`);
      await player.page
        .locator('dialog[open]')
        .evaluateAll((all: HTMLDialogElement[]) => all.map((one) => one.close()));
      await player.find('dialog').waitFor({ state: 'detached' });
    }
  }

  return { relay, canvasTexts, open, inspect, look, lookAround };
}
