/** Rooms in which some links, or all, go through the relay. */
import { randomBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { STEP_MS } from '../../core/game.ts';
import { createKeyExchange } from '../../core/net/index.ts';
import { openSea, sailAsBots } from './busy-sea.ts';
import { checkEqualStates } from './checks.ts';
import type { Volley } from './games.ts';
import { drawnStep, renderState } from './inspect.ts';
import { Players } from './players.ts';
import type { Tab } from './tab.ts';
import { World, type WorldOptions } from './world.ts';

/** Those who are named have no direct route to anybody. Members are named m0, m1 and so on. */
function worldWithout(routeless: string[], options: WorldOptions = {}) {
  const world = new World({ fallback: true, ...options });
  const undos = routeless.map((machine) => world.network.blockDirect(machine));
  return { world, openRoutes: () => undos.map((undo) => undo()) };
}

const isRelayed = (tab: Tab) => tab.node.busyLinks.some((link) => tab.adapter.isRelayed(link));
const chatOf = (tab: Tab) => tab.room.chat.flatMap((line) => ('text' in line ? [line.text] : []));

test.each(['no route', 'no WebRTC', 'a host with no WebRTC'])('a guest with %s is in the room within 4 s', (kind) => {
  const { world } = worldWithout(kind === 'no route' ? ['m1'] : []);
  if (kind !== 'no route') world.withoutWebRtc.add(kind === 'no WebRTC' ? 'm1' : 'm0');
  const [host] = world.room(1);
  const guest = world.join();
  expect(world.timeToOneRoom()).toBeLessThan(kind === 'no route' ? 3000 : 2000);
  guest.say('ahoy');
  world.run(1000);
  expect([isRelayed(host), isRelayed(guest), chatOf(host)]).toEqual([true, true, ['ahoy']]);
});

test('with real keys, the relay carries nothing that it can read', () => {
  const { world } = worldWithout(['m1'], { keyExchangeFor: () => createKeyExchange(randomBytes) });
  const [host, guest] = world.room(2);
  let carried = '';
  guest.tamper = (effect) => {
    if (effect.type === 'slot-send') carried += new TextDecoder().decode(effect.packet);
    return effect;
  };
  guest.say('the fleet sails at dawn');
  world.run(1000);
  expect(chatOf(host)).toEqual(['the fleet sails at dawn']);
  expect([carried.length > 0, carried.includes('dawn')]).toEqual([true, false]);
});

test('members with a route send nothing through the relay, and guests hang up', () => {
  const { world } = worldWithout([]);
  world.room(4, 'volley');
  world.run(5000);
  expect([world.relayedPackets, world.lines.size]).toEqual([0, 1]);
});

test('through the relay, a guest in a real-time game sends a new move at once, and little else', () => {
  const { world } = worldWithout(['m1']);
  const [, guest] = world.room(2, 'volley');
  world.run(2000);
  let sent = 0;
  guest.tamper = (effect) => {
    if (effect.type === 'slot-send') sent++;
    return effect;
  };
  const before = guest.room.frame;
  world.run(3000);
  expect(sent).toBeLessThan((guest.room.frame - before) / 2);
  for (let line = 0; line < 5; line++) {
    const sentBefore = sent;
    guest.say(`line ${line}`);
    world.run(STEP_MS + 1);
    expect(sent).toBeGreaterThan(sentBefore);
  }
});

test('a battle of four that is wholly on the fallback sends under 100 packets a second, even during a trial', () => {
  const { world } = worldWithout(['m0', 'm1', 'm2', 'm3']);
  const sail = sailAsBots(world, openSea(world, world.room(4), { botsUpTo: 4 }), 'hard');
  sail(8);
  const before = world.relayedPackets;
  sail(10);
  expect(world.story.join()).toContain('trying');
  expect((world.relayedPackets - before) / 10).toBeLessThan(100);
});

test('a route that appears in mid-game is taken with no pause, no snapshot and nothing lost', () => {
  const { world, openRoutes } = worldWithout(['m1']);
  const [host, guest] = world.room(2);
  const table = new Players(world).startTable('volley', [host, guest]);
  world.run(2000);
  const storyLength = world.story.length;
  openRoutes();
  const said: string[] = [];
  let [shown, shownAtMs, longestPauseMs] = [0, guest.nowMs, 0];
  for (let step = 0; step < 2000; step++) {
    if (step % 100 === 0) guest.say(said[said.push(`line ${step}`) - 1] ?? '');
    world.run(10);
    const drawn = drawnStep(renderState<Volley>(guest, table).confirmed);
    if (drawn > shown) [shown, shownAtMs] = [drawn, guest.nowMs];
    longestPauseMs = Math.max(longestPauseMs, guest.nowMs - shownAtMs);
  }
  expect([isRelayed(host), isRelayed(guest), chatOf(host)]).toEqual([false, false, said]);
  expect(longestPauseMs).toBeLessThan(STEP_MS);
  expect(world.story.slice(storyLength).join('\n')).not.toMatch(/snapshot|closed/);
  expect([world.mailboxes.size, world.lines.size]).toEqual([0, 1]);
});

test('a route that closes in mid-game is replaced by the relay, under the same host', () => {
  const { world } = worldWithout([]);
  const [host, , guest] = world.room(3, 'volley');
  const { term } = host.room;
  world.network.blockDirect(guest.machine);
  world.run(6000);
  expect([world.isOneRoom(), isRelayed(guest), guest.room.term]).toEqual([true, true, term]);
});

test.each([[['m2']], [['m0', 'm1', 'm2', 'm3']]])(
  'with %j on the fallback, the heir takes over within 2.5 s',
  (names) => {
    const { world } = worldWithout(names);
    const [host] = world.room(4, 'volley');
    world.run(2000);
    host.kill();
    expect(world.timeToOneRoom()).toBeLessThan(2500);
    checkEqualStates(world);
  },
);

test('while the relay is down, direct members play on, and the others return to their seats with it', () => {
  const { world } = worldWithout(['m2']);
  const tabs = world.room(3, 'volley');
  const [host, direct, relayed] = tabs;
  const [{ term }, seat] = [host.room, relayed.node.me];
  world.setRelay(false);
  world.run(20_000);
  expect(world.isOneRoom([host, direct])).toBe(true);
  relayed.say('still here');
  world.setRelay(true);
  expect(world.timeToOneRoom()).toBeLessThan(10_000);
  world.run(1000);
  expect([relayed.room.term, relayed.node.me, chatOf(direct)]).toEqual([term, seat, ['still here']]);
});

test('a reload on the fallback keeps the seat', () => {
  const { world } = worldWithout(['m1']);
  const [, guest] = world.room(2);
  const seat = guest.node.me;
  guest.close();
  const reloaded = guest.save()();
  expect(world.timeToOneRoom()).toBeLessThan(3000);
  expect(reloaded.node.me).toBe(seat);
});

test.each([0, 1])(
  'when the relay has room for %i ends, the joiner learns the limit at once, and gets in later',
  (ends) => {
    const { world } = worldWithout(['m1']);
    world.maxMailboxes = ends;
    world.room(1);
    const guest = world.join();
    expect(world.scheduler.runUntil(() => guest.adapter.limit === 'relay-links', 10_000)).toBeLessThan(2500);
    world.maxMailboxes = Infinity;
    expect(world.timeToOneRoom()).toBeLessThan(30_000);
    expect(guest.adapter.limit).toBeNull();
  },
);

test('a relay that is full does not keep out a guest whose direct link is merely slow', () => {
  const { world } = worldWithout([], {
    conditions: { oneWayMs: 200, jitterMs: 0, lossPercent: 0, duplicatePercent: 0 },
  });
  world.maxMailboxes = 0;
  world.room(1);
  world.join();
  expect(world.timeToOneRoom()).toBeLessThan(6000);
  expect(world.story.join('\n')).toContain('at its limit');
});
