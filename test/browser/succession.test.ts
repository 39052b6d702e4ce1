import { expect, test } from 'vitest';
import { type Browser, launchBrowser, SMALL_WINDOW } from './harness/browser.ts';
import { Player } from './harness/player.ts';
import { startRelay } from './harness/relay.ts';

const launch = () => launchBrowser({ context: SMALL_WINDOW });
const NAMES = ['Ada', 'Bo', 'Cy'];

const COUNT_LINKS = `{
  const channels = [];
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    channels.push(createDataChannel.apply(this, options));
    return channels.at(-1);
  };
  window.openLinks = () => channels.filter(({ label, readyState }) => label === 'lossy' && readyState === 'open').length;
}`;

/** Each player in a browser of their own, all linked, with a line of chat from each. */
async function gather(size: number) {
  const relay = await startRelay();
  const browsers = await Promise.all(NAMES.slice(0, size).map(launch));
  const players: Player[] = [];
  let link = relay.url;
  for (const [at, browser] of browsers.entries()) {
    const player = await browser.open(link, (page) => page.addInitScript(COUNT_LINKS));
    if (at === 0) link = await player.startBattle('Ada');
    else await player.join(NAMES[at] ?? '');
    await player.say(`${NAMES[at]} was here`);
    players.push(player);
  }
  for (const player of players)
    await expect.poll(() => player.chat()).toContain(`${NAMES[size - 1]}: ${NAMES[size - 1]} was here`);
  return { relay, link, browsers, players };
}

/** On a loaded machine the first host may have stalled and been replaced, so the tests ask who hosts. */
async function hostAmong(players: Player[]) {
  const hosting = async () =>
    Promise.all(players.map(async (player) => (await player.status('Connection')).startsWith('Hosting')));
  await expect.poll(async () => (await hosting()).filter((hosts) => hosts)).toHaveLength(1);
  return (await hosting()).indexOf(true);
}

async function expectPlayGoesOn(players: Player[], size: number) {
  await hostAmong(players);
  await players[0]?.say('still afloat');
  for (const player of players) {
    await player.sees('log', 'Chat', 'still afloat');
    const said = (await player.chat()).filter((line) => line.endsWith('was here'));
    expect(said).toEqual(NAMES.slice(0, size).map((name) => `${name}: ${name} was here`));
    const timeLeft = await player.status('Time left');
    await expect.poll(() => player.status('Time left')).not.toBe(timeLeft);
    expect(await player.find('alert').allTextContents()).toEqual([]);
  }
}

test('the room outlives a host that is killed with the relay down, and then one that leaves', async () => {
  const { relay, link, browsers, players } = await gather(3);
  const ships = async (player?: Player) =>
    (await player?.scores())?.map(([name]) => name?.replace(/ away$/, '')).sort();
  const fleet = await ships(players[0]);
  const killed = await hostAmong(players);
  const others = players.filter((_, at) => at !== killed);
  // Each guest has its link to the host, and the standby link between them.
  for (const player of others) await expect.poll(() => player.page.evaluate('openLinks()')).toBeGreaterThanOrEqual(2);

  await relay.stop();
  await (browsers[killed] as Browser).kill();
  await expectPlayGoesOn(others, 3);
  for (const player of others) {
    await player.sees('status', 'Connection', /is away/);
    expect(await ships(player)).toEqual(fleet);
  }

  const [leaver] = others.splice(await hostAmong(others), 1);
  await leaver?.press('Leave room');
  await expectPlayGoesOn(others, 3);

  await relay.start();
  await leaver?.page.goto('about:blank');
  await leaver?.page.goto(link);
  await leaver?.join('Di');
  await leaver?.sees('log', 'Chat', 'still afloat');
});

test('a reload keeps the seat and the score, alone, as host and as guest, and a closed tab can be continued', async () => {
  const relay = await startRelay();
  const browser = await launch();
  const ada = await browser.open(relay.url);
  const link = await ada.startBattle('Ada');
  // Any score will do, and the bots see to it that there is one.
  await expect.poll(async () => (await ada.scores()).some(([, points]) => points !== '0')).toBe(true);
  await ada.page.reload();
  await ada.atSea();
  expect((await ada.scores()).some(([, points]) => points !== '0')).toBe(true);

  const bo = await browser.open(link);
  await bo.find('button', 'Join').waitFor();
  expect(await bo.find('button', /^Continue/).count(), 'a new tab beside a live one is a new player').toBe(0);
  await bo.join('Bo');
  for (const [at, player] of [ada, bo].entries())
    await player.say(`${NAMES[at]} was here`).then(() => bo.sees('log', 'Chat', `${NAMES[at]} was here`));

  for (const role of ['host', 'guest']) {
    const at = await hostAmong([ada, bo]);
    const player = [ada, bo][role === 'host' ? at : 1 - at];
    await player?.page.reload();
    await player?.sees('status', 'Connection', 'Connected');
  }
  await bo.page.close({ runBeforeUnload: true });
  await ada.sees('status', 'Connection', /is away/);
  const again = await browser.open(link);
  await again.press('Continue as Bo');
  await again.sees('status', 'Connection', 'Connected');
  await expectPlayGoesOn([ada, again], 2);
  expect((await ada.chat()).filter((line) => /joined|left/.test(line))).toEqual(['Ada joined', 'Bo joined']);
  expect(await again.players()).toEqual([expect.stringMatching(/^Ada/), expect.stringMatching(/^Bo \(you\)/)]);
});

test('a duplicated tab says that the seat is taken, and the first plays on', async () => {
  const { browsers, players } = await gather(1);
  const [ada] = players as [Player];
  // Like "Duplicate tab", this gives the new tab a copy of `sessionStorage`.
  const [page] = await Promise.all([
    browsers[0]?.context.waitForEvent('page'),
    ada.page.evaluate(() => void open(location.href)),
  ]);
  const twin = new Player(page as never);
  await twin.seesAlert(/open in another tab/);
  await expectPlayGoesOn([ada], 1);
  await twin.join('Bo');
  await expect.poll(() => ada.players()).toHaveLength(2);
});
