/**
 * Walks through the screens in English, and looks at each in the pseudo-language. FLOTILLA_SCREENSHOTS=es,zh-Hant looks
 * in those languages too, and leaves pictures in test-results/languages.
 */
import { describe, expect, test } from 'vitest';
import { games } from '../../core/games/registry.ts';
import { PSEUDO, pseudoMessage } from '../../scripts/messages/pseudo.ts';
import { keptPath } from '../replays/kept.ts';
import { pgnOf } from '../reversi/trials.ts';
import { PHONE } from './harness/browser.ts';
import type { Player } from './harness/player.ts';
import { ADA, BO, drawn, speak, startTour, TOURED_LANGUAGES } from './harness/tour.ts';

const EMPTY_ROOM = 'ABCD2345EFGH';

const reads = ({ page }: Player, text: RegExp): Promise<void> => page.getByText(text).first().waitFor();

const openText = ({ page }: Player, text: string): Promise<void> =>
  page.locator('.open-replay input').setInputFiles({ name: '1', mimeType: 'text/plain', buffer: Buffer.from(text) });

/** More games than the list shows at once. The first has an illegal move. */
const TRANSCRIPTS = Array.from({ length: 101 }, (_, index) => pgnOf(index === 0 ? 'a1' : 'e6f4', ADA, BO))
  .join('\n')
  .replaceAll('[Event "Club night"]', '[Round "1"]');

async function askForStranger(player: Player, name: string): Promise<void> {
  await player.find('textbox', 'Your name').fill(name);
  await player.find('combobox', 'Game to play with a stranger').selectOption({ label: 'Reversi' });
  await player.press('Quick match');
  await player.atTable();
}

describe.each([
  ['desktop', {}],
  ['phone', PHONE],
])('on a %s, all text is in a catalogue and fits when it is longer', (device, context) => {
  test('before a room, and in each game’s replay', async () => {
    const { relay, canvasTexts, open, inspect, look } = await startTour(device, context);
    const ada = await open(`${relay.url}#short`);
    await ada.find('alert').waitFor();
    await ada.press('Start a battle');
    await ada.press(/for two on this device/);
    await ada.page.locator('.local-game canvas').waitFor();
    await look(ada, 'Two on one device');
    await ada.press('Close game');
    await look(ada, 'Home, with mistakes');
    await openText(ada, '');
    await ada.seesAlert('empty');
    await look(ada, 'A bad replay');

    // These word some things as they open, and cover "Language" until they close.
    for (const tag of TOURED_LANGUAGES) {
      await speak(ada, tag);
      for (const game of games.values()) {
        await ada.page.locator('.open-replay input').setInputFiles(keptPath(game));
        await ada.page.locator('.replay-table').locator('canvas, button').first().waitFor();
        await ada.page.keyboard.press('End');
        // A scene paints its art over several frames.
        for (let pairs = 0; pairs < 15; pairs++) await drawn(ada.page);
        await inspect(ada, `${game.title} replay, end`, tag);
        for (let tenths = 0; tenths < 4; tenths++) await ada.page.keyboard.press('PageDown');
        await inspect(ada, `${game.title} replay, middle`, tag);
        await ada.page.locator('.replay > header > button').click();
        await ada.find('dialog').waitFor({ state: 'detached' });
      }
      await openText(ada, TRANSCRIPTS);
      await ada.page.locator('.game-chooser li button').first().click();
      await ada.page.locator('.game-chooser [role=alert]').waitFor();
      await inspect(ada, 'A list of transcripts', tag);
      await ada.page.keyboard.press('Escape');
      await ada.find('dialog').waitFor({ state: 'detached' });
    }
    expect([...canvasTexts].join(), 'a badge on the sea').toContain(pseudoMessage('BOT'));
    await speak(ada, PSEUDO);
    await ada.press(pseudoMessage('Test my connection'));
    await ada.page.locator('dialog button:enabled', { hasText: pseudoMessage('Test again') }).waitFor();
    await inspect(ada, 'Connection test', PSEUDO);
  });

  test('in a room, and at each game’s table', async () => {
    const { relay, open, look, lookAround } = await startTour(device, context);
    const ada = await open(relay.url);
    const link = await ada.startBattle(ADA);
    await lookAround(ada, 'Sea Battle');
    await ada.leaveTable();

    const bo = await open(link);
    await bo.find('button', 'Join').waitFor();
    await look(bo, 'Invite');
    await bo.askToJoin(ADA);
    await bo.seesAlert('taken');
    await look(bo, 'A name that is taken');
    await bo.enter(BO);
    await lookAround(ada, 'Lobby');

    for (const { title } of [...games.values()].slice(1)) {
      await ada.press(`New ${title}`);
      await bo.pressAt(title, 'Sit');
      await ada.table(title).getByText(BO).first().waitFor();
      await look(ada, `${title}, waiting`);
      await ada.start(title);
      await lookAround(ada, title);
      // Only one of the two is to move, and the other's strip says so in longer words.
      await bo.atTable();
      await look(bo, `${title}, second seat`);
      await bo.find('button', 'Leave table').press('Enter');
      await bo.find('list', 'Tables').waitFor();
      await look(ada, `${title}, after a player has left`);
      await ada.leaveTable();
    }
    if (device === 'phone') {
      await ada.press(/^Chat/);
      await look(ada, 'Chat');
      await ada.press('Hide chat');
      await ada.press('Invite and players');
    }
    await lookAround(ada, 'Lobby, after the games');
    await ada.press('Next game for everyone');
    await ada.find('dialog').getByRole('button', { name: 'Reversi' }).click();
    await bo.find('region', 'Next game').waitFor();
    await Promise.all([look(ada, 'Next game, proposed'), look(bo, 'Next game, offered')]);
    const stray = await open(`${relay.url}#${EMPTY_ROOM}`);
    await stray.askToJoin(ADA);
    await ada.find('region', 'Next game').waitFor({ state: 'detached' });
    await ada.find('button', 'Leave room').press('Enter');
    await ada.find('button', 'Start a battle').waitFor();
    await lookAround(ada, 'Home, after a room');
    await ada.press('Rename or forget');
    await ada.press('Forget this room');
    await ada.find('button', 'Undo').waitFor();
    await look(ada, 'Home, with a room forgotten');
    await stray.find('button', 'Open the room').waitFor();
    await look(stray, 'An empty room');
  });

  test('in a quick match, which is adjourned and then left', async () => {
    const { relay, open, look, lookAround } = await startTour(device, context);
    const [ada, bo] = await Promise.all([open(relay.url), open(relay.url)]);
    await askForStranger(ada, ADA);
    await ada.sees('status', 'Quick match', /Looking/);
    await look(ada, 'Quick match, looking');
    await askForStranger(bo, BO);
    await ada.sees('list', 'Seats', BO);
    await ada.atTable();
    await ada.sees('status', 'Connection', 'direct');

    const [host, guest] = (await ada.status('Connection')).includes('Hosting') ? [ada, bo] : [bo, ada];
    await host.press('Adjourn');
    await reads(guest, /asks to adjourn/);
    await Promise.all([look(host, 'Asking to adjourn'), look(guest, 'Asked to adjourn')]);
    await guest.press('Adjourn');
    await host.press('Resume');
    await reads(guest, /is ready to go on/);
    await Promise.all([look(host, 'Adjourned, ready'), look(guest, 'Adjourned')]);

    await guest.find('button', 'Leave room').press('Enter');
    await guest.sees('list', 'Your rooms', 'Reversi');
    await lookAround(guest, 'Home, with an unfinished game');
    await reads(host, /to come back/);
    await look(host, 'Adjourned, with a player away');
    await guest.press('Resume');
    await guest.atTable();
    await guest.press('Resume');
    await host.find('button', 'Resign').waitFor();
    await guest.page.close();
    await reads(host, /lost the connection\./);
    await look(host, 'A player has lost the connection');
  });
});
