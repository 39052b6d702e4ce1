/** The handover to a better-placed host. */
import { expect, test } from 'vitest';
import { checkEqualStates } from './checks.ts';
import type { Volley } from './games.ts';
import { drawnStep, presentIn, renderState, saidIn, stateAt } from './inspect.ts';
import { NEAR, POOR, roomWithPoorHost } from './poor-line.ts';
import type { Tab } from './tab.ts';
import { World } from './world.ts';

test('a handover in mid-round stops nobody’s picture for 0.3 s, and loses nothing', () => {
  const { world, tabs } = roomWithPoorHost(4, 'volley');
  const [former, heir, third] = tabs;
  world.run(25_000);
  const snapshots = () => world.story.filter((line) => line.includes('snapshot')).length;
  const snapshotsBefore = snapshots();
  const shown = new Map(tabs.map((tab) => [tab, { step: 0, atMs: world.scheduler.nowMs }]));
  let longestMs = 0;
  let shots = 0;
  let lines = 0;
  for (let count = 0, afterMs = 0; afterMs < 2000; count++, afterMs += former.is === 'guest' ? 10 : 0) {
    expect(count).toBeLessThan(4000);
    const actor = tabs[count % tabs.length] as Tab;
    if (count % 7 === 0) actor.move({ type: 'play', table: 0, move: shots++ });
    if (count % 51 === 0) actor.say(`line ${lines++}`);
    world.run(10);
    for (const [tab, last] of shown) {
      const to = tab.node.renderState(0, tab.nowMs)?.confirmed.to as Volley;
      longestMs = Math.max(longestMs, world.scheduler.nowMs - last.atMs);
      if (to.step > last.step) shown.set(tab, { step: to.step, atMs: world.scheduler.nowMs });
    }
  }
  world.run(2000);
  expect(longestMs).toBeLessThanOrEqual(300);
  expect(snapshots()).toBe(snapshotsBefore);
  expect(presentIn(heir)).toHaveLength(4);
  const landed = stateAt<Volley>(former).shots.map(([move]) => move);
  expect(landed.sort((a, b) => a - b)).toEqual([...Array(shots).keys()]);
  expect(new Set(saidIn(former)).size).toBe(lines);
  checkEqualStates(world);
  const guest = third.is === 'guest' ? third : heir;
  expect(guest.node.pings.get(guest.node.me ?? 0)).toBeLessThan(30);
});

test('between rounds a modest gain is enough, and in mid-round it waits', () => {
  const { world, tabs, timeToHandover } = roomWithPoorHost(3, 'volley', { oneWayMs: 55, lossPercent: 0 });
  world.run(55_000);
  expect(tabs[0].is).toBe('host');
  tabs[0].move({ type: 'close-table', table: 0 });
  expect(timeToHandover()).toBeLessThan(2000);
});

test.each([
  ['before any trial', 10, 3000],
  ['during that member’s trial', 50, 58_000],
])('the room does not go to the one member with no route, when the host’s line worsens %s', (_, oneWayMs, afterMs) => {
  const world = new World({ conditions: { ...NEAR, oneWayMs }, fallback: true });
  world.network.blockDirect('m3');
  const [former, ...guests] = world.room(4);
  world.run(afterMs);
  world.network.poorLines.set(former.machine, POOR);
  world.scheduler.runUntil(() => former.is !== 'host', 120_000, 100);
  world.run(2000);
  expect(guests.find(({ is }) => is === 'host')?.machine).toMatch(/m1|m2/);
});

test('with every link through the relay, a handover in mid-round stops nobody’s picture for 0.3 s', () => {
  const world = new World({ conditions: NEAR, fallback: true });
  for (const machine of ['m0', 'm1', 'm2']) world.withoutWebRtc.add(machine);
  const tabs = world.room(3, 'volley');
  world.network.poorLines.set('m0', POOR);
  world.run(25_000);
  expect(tabs[0].is).toBe('host');
  const pictures = tabs.map((tab) => ({ tab, step: 0, stillMs: 0 }));
  for (let count = 0, afterMs = 0; afterMs < 2000; count++, afterMs += tabs[0].is === 'guest' ? 10 : 0) {
    expect(count).toBeLessThan(4000);
    world.run(10);
    for (const picture of pictures) {
      const step = drawnStep(renderState<Volley>(picture.tab).confirmed);
      picture.stillMs = step > picture.step ? 0 : picture.stillMs + 10;
      picture.step = Math.max(picture.step, step);
      expect(picture.stillMs).toBeLessThan(300);
    }
  }
});

test('a host whom everyone reaches through the relay hands over to a member with a route, and stays in the room', () => {
  const world = new World({ conditions: { ...NEAR, oneWayMs: 25 }, fallback: true });
  world.network.blockDirect('m0');
  const tabs = world.room(4);
  const [former, heir] = tabs;
  expect(world.scheduler.runUntil(() => former.is === 'guest', 120_000, 100)).toBeLessThan(120_000);
  former.say('still here');
  world.run(2000);
  expect([presentIn(heir).length, saidIn(heir)]).toEqual([4, ['still here']]);
  checkEqualStates(world);
});
